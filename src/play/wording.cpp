#include "play/wording.h"

#include <algorithm>

#include "base/text.h"
#include "play/shot_wording.h"

namespace seabattle::play {
namespace {

using Stage = Session::Stage;

Phrase name_of(const Session& session, Side side) {
  const bool computer = session.is_against_computer() && side != session.player().seat();
  return player_name(session.player().duel()->record().players[side], computer);
}

Phrase how_to_keep_clear(Touch touch) {
  switch (touch) {
    case Touch::never: return phrase("Move it clear: ships may not touch, not even at a corner.");
    case Touch::corners: return phrase("Move it clear: ships may touch only at a corner.");
    case Touch::any: break;
  }
  return phrase("Move it clear: ships may touch, but not overlap.");
}

Phrase placing_remark(const general::FleetDraft& draft) {
  if (!draft.in_hand()) return phrase("The fleet is ready for battle.");
  if (draft.stuck()) return phrase("No room is left for this ship. Undo the last one.");
  if (!draft.hand_fits()) return how_to_keep_clear(draft.rules().touch());
  return phrase("Ship %1 of %2.", draft.placed().size() + 1, draft.rules().ship_count());
}

Phrase last_shots(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel() || player.duel()->game().shots().empty()) return nothing();
  const general::Game& game = player.duel()->game();
  const auto of = [&](Side shooter) {
    const bool mine = shooter == player.seat();
    return session.is_shared() && (session.next_player() || !mine)
               ? tell_of_shots(last_fired(game, shooter), name_of(session, shooter))
               : tell_of_shots(last_fired(game, shooter), game.rules(), mine);
  };
  const Side last = game.shots().back().shooter;
  // Where a hit passes the turn, the other's shot follows too soon for its answer to be read.
  const bool with_own = game.rules().turn() != Turn::hit_again && last != player.seat() &&
                        !last_fired(game, player.seat()).empty();
  return with_own ? joined({of(player.seat()), " ", of(last)}) : of(last);
}

Phrase outcome(const Session& session) {
  const Record& record = session.player().duel()->record();
  if (!record.winner || !session.counts(record)) return phrase("The game is over");
  if (session.is_shared()) return phrase("%1 won", name_of(session, *record.winner));
  return record.winner == session.player().seat() ? phrase("You win!") : phrase("You lose");
}

Phrase cause_of_end(const Session& session) {
  const Record& record = session.player().duel()->record();
  const bool won = record.winner == session.player().seat();
  // Both read this screen, so "you" would name nobody.
  if (session.is_shared() && record.winner) {
    const Phrase loser = name_of(session, record.winner->other());
    return record.reason == Reason::sunk ? phrase("%1 has no ships left.", loser)
                                         : phrase("%1 resigned.", loser);
  }
  switch (record.reason) {
    case Reason::sunk:
      return won ? phrase("You sank the whole fleet.") : phrase("Your whole fleet is sunk.");
    case Reason::resigned: return won ? phrase("Your opponent resigned.") : phrase("You resigned.");
    case Reason::disconnected:
      return won ? phrase("The connection to your opponent was lost.")
                 : phrase("The connection to the server was lost.");
    case Reason::cheated:
      return won ? phrase("Your opponent failed the audit: a false answer, or a wrong fleet.")
                 : phrase("Your fleet failed the audit.");
    case Reason::timeout:
      return won ? phrase("Your opponent ran out of time.") : phrase("You ran out of time.");
    case Reason::crash:
    case Reason::bad_fleet:
    case Reason::bad_shot:
    case Reason::repeated_shot: break;
  }
  return phrase("The bot that you played against broke the rules or crashed.");
}

Phrase ending(const Session& session) {
  const Record& record = session.player().duel()->record();
  const bool nothing_to_audit = session.is_shared() || record.game.shots().empty();
  if (nothing_to_audit || record.reason == Reason::cheated) return cause_of_end(session);
  return joined({cause_of_end(session), " ",
                 record.fleets[session.player().seat().other()]
                     ? phrase("The audit found every answer true.")
                     : phrase("The enemy fleet was never shown, so there is no audit.")});
}

Phrase countdown_notice(const Session::Countdown& countdown, net::Time now) {
  using Kind = Session::Countdown::Kind;
  const auto left = std::chrono::ceil<net::Seconds>(countdown.end - now);
  const auto seconds = std::max(left, net::Seconds(0)).count();
  switch (countdown.kind) {
    case Kind::own_return:
      if (countdown.is_for_restart) {
        return phrase("The server may be restarting. Waiting for %n more second(s)…", seconds);
      }
      return phrase("The connection is lost. Trying again for %n more second(s)…", seconds);
    case Kind::their_return:
      return phrase("Your opponent has lost the connection. Waiting for %n more second(s)…",
                    seconds);
    case Kind::own_clock: return phrase("You have %n second(s) left.", seconds);
    case Kind::their_clock: break;
  }
  return phrase("Your opponent has %n second(s) left.", seconds);
}

Phrase why_alone(const net::Player& player) {
  using Kind = net::Refusal::Kind;
  const Kind refusal = player.refusal() ? player.refusal()->kind : Kind::other;
  if (refusal == Kind::stopping && player.welcome()->neutral) {
    return phrase("The server has shut down.");
  }
  if (refusal == Kind::expired)
    return phrase("You were away for too long, and have lost your seat.");
  const bool cut = player.duel()->record().reason == Reason::disconnected;
  return player.is_deserted() && !cut ? phrase("Your opponent has left.") : nothing();
}

}  // namespace

Phrase own_title(const Session& session) {
  return session.is_shared() ? name_of(session, session.player().seat()) : phrase("Your fleet");
}

Phrase opponent(const Session& session) {
  return session.player().duel() ? name_of(session, session.player().seat().other()) : nothing();
}

Phrase headline(const Session& session) {
  if (const std::optional<Side> next = session.next_player()) {
    return phrase("Pass the device. Next: %1", name_of(session, *next));
  }
  if (session.is_aiming()) {
    const Phrase task = phrase("aim %n shot(s)", session.salvo_size());
    return joined({session.is_shared() ? own_title(session) : phrase("Your turn"), ": ", task});
  }
  switch (session.stage()) {
    case Stage::joining: return phrase("Connecting…");
    case Stage::knocking: return phrase("Waiting for the host to let you in…");
    case Stage::seeking: return phrase("Looking for an opponent…");
    case Stage::awaiting_opponent: return phrase("Waiting for the other player to connect…");
    case Stage::placing:
      return session.is_shared() ? phrase("%1, place your ships", own_title(session))
                                 : phrase("Place your ships");
    case Stage::awaiting_fleet: return phrase("Your opponent is placing ships…");
    case Stage::my_turn:
    case Stage::shot_in_flight:
      return session.is_shared() ? phrase("%1, your turn", own_title(session))
                                 : phrase("Your turn");
    case Stage::their_turn: return phrase("Your opponent’s turn");
    case Stage::auditing: return phrase("Checking the fleets…");
    case Stage::finished: return outcome(session);
    case Stage::turned_away: break;
  }
  return nothing();
}

Phrase remark(const Session& session) {
  if (session.stage() == Stage::placing) return placing_remark(session.draft());
  return session.stage() == Stage::finished ? ending(session) : last_shots(session);
}

Phrase late_shot(const Session& session) {
  return phrase("Your shot at %1 has not arrived yet.",
                cell_list(session.player().shots_in_flight()));
}

Phrase salvo_button(const Session& session) {
  if (!session.is_aiming() || session.can_fire_salvo()) return phrase("Fire the salvo! (F)");
  return phrase("Aimed: %1 of %2", session.aimed().size(), session.salvo_size());
}

Phrase learning_note(const Session& session) {
  const std::optional<int> games = session.games_studied();
  if (!games) return nothing();
  return *games == 0 ? phrase("The expert learns from your games, starting with this one.")
                     : phrase("The expert remembers your ships from %n game(s).", *games);
}

Phrase notice(const Session& session, net::Time now) {
  if (session.countdown()) return countdown_notice(*session.countdown(), now);
  const net::Player& player = session.player();
  if (session.stage() != Stage::finished) return nothing();
  if (!player.has_company()) return why_alone(player);
  if (player.wants_rematch(player.seat())) return phrase("You have offered a rematch.");
  return player.wants_rematch(player.seat().other()) ? phrase("Your opponent offers a rematch.")
                                                     : nothing();
}

Phrase claim_device(const Session& session) {
  return phrase("I am %1", name_of(session, session.next_player().value()));
}

std::vector<JournalLine> journal(const Session& session) {
  using Kind = JournalLine::Kind;
  const net::Player& player = session.player();
  std::vector<JournalLine> lines;
  const auto add = [&](Kind kind, Side side, const Phrase& text) {
    const bool mine = side == player.seat();
    Phrase speaker = name_of(session, side);
    if (mine && !session.is_shared()) speaker = phrase("You");
    if (!mine && session.is_against_computer()) speaker = phrase("Computer");
    lines.push_back({kind, mine, speaker, text});
  };
  const std::vector<general::Shot>& shots = player.duel()->game().shots();
  std::size_t listed = 0;
  const auto list_shots_before = [&](std::size_t end) {
    for (; listed < std::min(end, shots.size()); ++listed) {
      const general::Shot& shot = shots[listed];
      add(Kind::shot, shot.shooter, joined({shot.cell, ", ", response_name(shot.response())}));
    }
  };
  for (const net::Player::ChatLine& line : player.chat()) {
    list_shots_before(line.shots_before);
    add(Kind::chat, line.by, verbatim(line.text));
  }
  list_shots_before(shots.size());
  for (const std::string& line : player.unsaid_chat()) {
    add(Kind::unsaid_chat, player.seat(), verbatim(printable(line, net::kLongestChat)));
  }
  return lines;
}

}  // namespace seabattle::play
