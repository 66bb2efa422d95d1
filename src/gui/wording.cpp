#include "gui/wording.h"

namespace seabattle::gui {

using Stage = Session::Stage;

QString Wording::column(int index) {
  //: The ten letters that players of this language write above the columns.
  return tr("ABCDEFGHIJ").mid(index, 1);
}

QString Wording::cell(Cell cell) {
  //: A column's letter and a row's number.
  return tr("%1%2").arg(column(cell.column()), row(cell.row()));
}

QString Wording::opponent(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  return QString::fromStdString(player.duel()->record().players[player.seat().other()]);
}

QString Wording::headline(const Session& session) {
  switch (session.stage()) {
    case Stage::joining: return tr("Connecting…");
    case Stage::awaiting_opponent: return tr("Waiting for the other player to connect…");
    case Stage::placing: return tr("Place your ships");
    case Stage::awaiting_fleet: return tr("Your opponent is placing ships…");
    case Stage::my_turn:
    case Stage::shot_in_flight: return tr("Your turn");
    case Stage::their_turn: return tr("Your opponent’s turn");
    case Stage::auditing: return tr("Checking the fleets…");
    case Stage::finished: return outcome(session);
    case Stage::turned_away: break;
  }
  return {};
}

QString Wording::remark(const Session& session) {
  if (session.stage() == Stage::placing) return placing(session.draft());
  return session.stage() == Stage::finished ? ending(session) : last_shot(session);
}

QString Wording::keys(const Session& session) {
  if (session.stage() == Stage::placing) {
    return tr("Arrows move, Space turns, Enter sets down. R places at random, Backspace undoes.");
  }
  const bool in_battle = session.stage() >= Stage::my_turn && session.stage() <= Stage::their_turn;
  return in_battle ? tr("To shoot, click a cell of the right field, or use the arrows and Enter.")
                   : QString();
}

QString Wording::placing(const FleetDraft& draft) {
  if (!draft.in_hand()) return tr("Press Enter to go into battle with this fleet.");
  if (draft.stuck()) return tr("No room is left for this ship. Press Backspace to take one back.");
  if (!draft.hand_fits()) return tr("Move it clear: ships may not touch, not even at a corner.");
  return tr("Ship %1 of 10.").arg(draft.placed().size() + 1);
}

QString Wording::last_shot(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel() || player.duel()->game().shots().empty()) return {};
  const Shot& shot = player.duel()->game().shots().back();
  const QString where = cell(shot.cell);
  const bool mine = shot.shooter == player.seat();
  if (shot.answer == Answer::miss) {
    return (mine ? tr("You missed at %1.") : tr("Your opponent missed at %1.")).arg(where);
  }
  if (shot.answer == Answer::hit) {
    return (mine ? tr("A hit at %1! Shoot again.") : tr("Your ship is hit at %1.")).arg(where);
  }
  return (mine ? tr("You sank a ship at %1! Shoot again.") : tr("Your ship at %1 is sunk."))
      .arg(where);
}

QString Wording::outcome(const Session& session) {
  const Record& record = session.player().duel()->record();
  if (!record.winner || (record.reason != Reason::sunk && record.reason != Reason::cheated)) {
    return tr("The game is over");
  }
  return record.winner == session.player().seat() ? tr("You win!") : tr("You lose");
}

QString Wording::ending(const Session& session) {
  const Record& record = session.player().duel()->record();
  const bool won = record.winner == session.player().seat();
  switch (record.reason) {
    case Reason::sunk:
      return (won ? tr("You sank the whole fleet.") : tr("Your whole fleet is sunk.")) + u' ' +
             tr("The audit found every answer true.");
    case Reason::resigned:
      return won ? tr("Your opponent stopped the game.") : tr("You stopped the game.");
    case Reason::disconnected: return tr("The connection to your opponent was lost.");
    case Reason::cheated:
      return won ? tr("Your opponent failed the audit: a false answer, or a wrong or withheld "
                      "fleet.")
                 : tr("Your fleet was not revealed in time.");
    case Reason::timeout:
      return won ? tr("Your opponent ran out of time.") : tr("The connection was too slow.");
    case Reason::crash:
    case Reason::bad_fleet:
    case Reason::bad_shot:
    case Reason::repeated_shot: break;
  }
  return tr("The bot that you played against broke the rules or crashed.");
}

QString Wording::cannot_join(const Session& session) {
  using End = net::Connection::End;
  using Kind = net::Refusal::Kind;
  const QString address = QString::fromStdString(session.address().text());
  if (const std::optional<net::Refusal>& refusal = session.player().refusal()) {
    if (refusal->kind == Kind::full)
      return tr("The game at %1 is full, or already over.").arg(address);
    if (refusal->kind == Kind::wrong_code) {
      return tr("The game at %1 needs its whole link. Ask the other player for it.").arg(address);
    }
    if (refusal->kind == Kind::version) {
      return tr("The server at %1 runs another version of Sea Battle.").arg(address);
    }
  }
  switch (session.end().value_or(End::not_a_game)) {
    case End::unknown_host: return tr("%1 was not found. Check the address.").arg(address);
    case End::refused:
      return tr("No game is waiting at %1. Check the address, and that the server has been "
                "created.")
          .arg(address);
    case End::unreachable:
      return tr("%1 does not answer. Check the address, the network and the firewall.")
          .arg(address);
    case End::not_a_game: return tr("What answers at %1 is not a Sea Battle server.").arg(address);
    case End::lost: break;
  }
  return tr("The server at %1 closed the connection.").arg(address);
}

QString Wording::cannot_listen(const net::Address& address, std::error_code error) {
  if (error == std::errc::address_in_use) {
    return tr("Another program is using port %1.").arg(address.port);
  }
  return tr("Cannot create a server at %1: %2.")
      .arg(QString::fromStdString(address.text()), QString::fromStdString(error.message()));
}

QString Wording::rules() {
  return tr(
      "Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are "
      "straight and never touch, not even at a corner.\n\n"
      "The player who created the server shoots first. A miss passes the turn; after a hit you "
      "shoot again. The first to sink the whole enemy fleet wins.\n\n"
      "Placing: the arrows or the mouse move the yellow ship, Space or the right button turns it, "
      "Enter or a click sets it down. R places all at random, and Backspace undoes.\n\n"
      "Shooting: click a cell of the right field, or use the arrows and Enter.");
}

}  // namespace seabattle::gui
