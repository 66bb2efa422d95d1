#include "gui/play/wording.h"

#include <algorithm>

namespace seabattle::gui {

using Stage = Session::Stage;

QString Wording::opponent(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  return Notation::player(player.duel()->record().players[player.seat().other()],
                          session.is_against_computer());
}

QString Wording::headline(const Session& session) {
  switch (session.stage()) {
    case Stage::joining: return tr("Connecting…");
    case Stage::knocking: return tr("Waiting for the host to let you in…");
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
    return session.draft().in_hand()
               ? tr("Arrows move, Space turns, Enter sets down. Or point, and click; the right "
                    "button turns.")
               : tr("To move a ship, drag it, or find it with the arrows and press Space.");
  }
  if (!session.in_battle()) return {};
  return tr(
      "Click a cell to shoot, or use the arrows and Enter. The right button or Space pencils "
      "a note.");
}

QString Wording::notice(const Session& session) {
  if (const std::optional<Session::Countdown> countdown = session.countdown()) {
    using Kind = Session::Countdown::Kind;
    const auto left =
        std::chrono::ceil<net::Seconds>(countdown->end - std::chrono::steady_clock::now());
    const int seconds = std::max(static_cast<int>(left.count()), 0);
    switch (countdown->kind) {
      case Kind::own_return:
        return tr("The connection is lost. Trying again for %n more second(s)…", nullptr, seconds);
      case Kind::their_return:
        return tr("Your opponent has lost the connection. Waiting for %n more second(s)…", nullptr,
                  seconds);
      case Kind::own_clock: return tr("You have %n second(s) left.", nullptr, seconds);
      case Kind::their_clock: return tr("Your opponent has %n second(s) left.", nullptr, seconds);
    }
  }
  const net::Player& player = session.player();
  if (session.stage() != Stage::finished) return {};
  if (!player.has_company()) {
    const bool stopped = player.refusal() && player.refusal()->kind == net::Refusal::Kind::stopping;
    if (stopped && player.welcome()->neutral) return tr("The server has shut down.");
    const bool cut = player.duel()->record().reason == Reason::disconnected;
    return player.is_deserted() && !cut ? tr("Your opponent has left.") : QString();
  }
  if (player.wants_rematch(player.seat())) return tr("You have offered a rematch.");
  return player.wants_rematch(player.seat().other()) ? tr("Your opponent offers a rematch.")
                                                     : QString();
}

QString Wording::journal(const Session& session) {
  const net::Player& player = session.player();
  const auto speaker = [&](Side side) {
    if (side == player.seat()) return tr("You");
    return session.is_against_computer() ? tr("Computer") : opponent(session);
  };
  QStringList lines;
  const std::vector<Shot>& shots = player.duel()->game().shots();
  std::size_t listed = 0;
  const auto list_shots_before = [&](std::size_t end) {
    for (; listed < std::min(end, shots.size()); ++listed) {
      const Shot& shot = shots[listed];
      lines << QStringLiteral("%1: %2, %3")
                   .arg(speaker(shot.shooter), Notation().cell(shot.cell),
                        Notation::answer(shot.answer));
    }
  };
  for (const net::Player::ChatLine& line : player.chat()) {
    list_shots_before(line.shots_before);
    lines << QStringLiteral("• ") + speaker(line.by) + QStringLiteral(": ") +
                 QString::fromStdString(line.text);
  }
  list_shots_before(shots.size());
  return lines.join(u'\n');
}

QString Wording::describe(const FieldState& field, Cell cell) {
  const auto lies_there = [cell](Ship ship) { return ship.cells().contains(cell); };
  const auto ship = std::ranges::find_if(field.ships, lies_there);
  QStringList facts{field.notation.cell(cell)};
  if (field.in_hand && lies_there(*field.in_hand)) {
    facts << tr("ship of %n cell(s)", nullptr, field.in_hand->length()) << tr("in hand");
    if (field.in_hand->length() > 1) {
      facts << (field.in_hand->direction() == Direction::across ? tr("across") : tr("down"));
    }
    if (!field.hand_fits) facts << tr("does not fit");
  } else if (ship != field.ships.end()) {
    facts << tr("ship of %n cell(s)", nullptr, ship->length());
  }
  if (field.shots.sunk().contains(cell)) facts << Notation::answer(Answer::kill);
  if (field.shots.hits().contains(cell)) facts << Notation::answer(Answer::hit);
  if (field.shots.misses().contains(cell)) facts << Notation::answer(Answer::miss);
  if (facts.size() == 1) {
    const bool unknown = field.ships.empty() && !field.in_hand && field.shots.open().contains(cell);
    facts << (unknown ? tr("unknown") : tr("water"));
  }
  if (field.notes.contains(cell)) facts << tr("note");
  if (field.wasted.contains(cell)) facts << tr("wasted");
  if (field.heat && (*field.heat)[cell] > 0) facts << Notation::percent((*field.heat)[cell]);
  if (field.likeliest.contains(cell)) facts << tr("likeliest");
  return facts.join(QStringLiteral(", "));
}

QString Wording::afloat(const FieldState& field) {
  QStringList lengths;
  for (int length = kLongestShip; length >= 1; --length) {
    for (int i = 0; i < field.listed[length]; ++i) lengths << QString::number(length);
  }
  return tr("Ships left: %1").arg(lengths.isEmpty() ? QStringLiteral("0") : lengths.join(u' '));
}

QString Wording::placing(const FleetDraft& draft) {
  if (!draft.in_hand()) return tr("Press Enter to go into battle with this fleet.");
  if (draft.stuck()) return tr("No room is left for this ship. Press Backspace to undo.");
  if (!draft.hand_fits()) return tr("Move it clear: ships may not touch, not even at a corner.");
  return tr("Ship %1 of 10.").arg(draft.placed().size() + 1);
}

QString Wording::last_shot(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel() || player.duel()->game().shots().empty()) return {};
  const Shot& shot = player.duel()->game().shots().back();
  const QString where = Notation().cell(shot.cell);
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
  if (!record.winner || !session.counts(record)) return tr("The game is over");
  return record.winner == session.player().seat() ? tr("You win!") : tr("You lose");
}

QString Wording::ending(const Session& session) {
  const Record& record = session.player().duel()->record();
  if (record.reason == Reason::cheated || record.game.shots().empty()) return reason(session);
  return reason(session) + u' ' +
         (record.fleets[session.player().seat().other()]
              ? tr("The audit found every answer true.")
              : tr("The enemy fleet was never shown, so there is no audit."));
}

QString Wording::reason(const Session& session) {
  const Record& record = session.player().duel()->record();
  const bool won = record.winner == session.player().seat();
  switch (record.reason) {
    case Reason::sunk:
      return won ? tr("You sank the whole fleet.") : tr("Your whole fleet is sunk.");
    case Reason::resigned:
      return won ? tr("Your opponent stopped the game.") : tr("You stopped the game.");
    case Reason::disconnected:
      return won ? tr("The connection to your opponent was lost.")
                 : tr("The connection to the server was lost.");
    case Reason::cheated:
      return won ? tr("Your opponent failed the audit: a false answer, or a wrong fleet.")
                 : tr("Your fleet failed the audit.");
    case Reason::timeout:
      return won ? tr("Your opponent ran out of time.") : tr("You ran out of time.");
    case Reason::crash:
    case Reason::bad_fleet:
    case Reason::bad_shot:
    case Reason::repeated_shot: break;
  }
  return tr("The bot that you played against broke the rules or crashed.");
}

}  // namespace seabattle::gui
