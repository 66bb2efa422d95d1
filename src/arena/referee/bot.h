#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/process/bot_command.h"
#include "arena/process/bot_pipes.h"
#include "arena/referee/rules_watch.h"
#include "arena/referee/settings.h"
#include "arena/referee/silence.h"
#include "arena/referee/transcript.h"
#include "protocol/bot_lines.h"
#include "protocol/referee_lines.h"
#include "record/record.h"

namespace seabattle::arena {

/// How a bot lost by breaking the protocol.
struct Forfeit {
  Reason reason = Reason::crash;
  /// Names the bot, the move and what was wrong, and quotes the end of the bot's standard error.
  Phrase account;
  /// Why the bot seems not to follow the Rules line, if it does.
  std::optional<Phrase> rules_hint;

  /// The account, and then the hint.
  Phrase in_full() const { return rules_hint ? joined({account, "\n", *rules_hint}) : account; }
  std::string detail() const { return Voice::english().say(in_full()); }
};

/// What a bot did wrong short of a forfeit. In a record it is a `Fault`.
struct Lapse {
  std::string kind;
  Phrase what;

  Fault as_fault(Side side) const { return {side, kind, Voice::english().say(what)}; }
};

/// A running bot through one game, as a referee sees it. The constructor throws `StartError`, and
/// each call that waits throws `Stopped` on a request to stop.
class Bot {
 public:
  /// Two bots that both repeat shots as misses would play for ever.
  static constexpr int kMostRepeats = 200;

  Bot(const BotCommand& command, std::uint64_t seed, const RefereeSettings& settings,
      const platform::Stop& stop, Transcript* transcript = nullptr);

  void pair_with(Bot& other) { pipes_.pair_with(other.pipes_); }

  /// Sends the settings' rules first, unless they are `classic`.
  Result<general::Fleet, Forfeit> arrange();

  /// Its next `count` shots, which is `Game::shots_due`: one, or a whole salvo within one time
  /// limit. Asks with `Shoot!`, unless a hit or a kill has asked already.
  Result<std::vector<general::Cell>, Forfeit> shoot(int count);

  /// The answer to its oldest unanswered shot. The winning shot gets `tell_verdict` instead, and
  /// the rest of its salvo gets nothing.
  void tell_answer(const general::Response& response) { send(response); }

  /// Whether the last line was an answer that asks for another shot.
  bool keeps_the_turn() const { return keeps_the_turn(last_sent_); }

  void tell_enemy_shot(general::Cell cell) { send(protocol::EnemyShot{cell}); }
  void tell_verdict(bool won) { send(protocol::Verdict{won}); }

  /// Waits for its exit after the verdict, and gives what it did wrong short of a forfeit.
  std::vector<Lapse> finish();

  /// The end of its standard error, as lines to add to a complaint. Empty if it printed none.
  Phrase quoted_errors();

  /// What it was charged for its last answer: a fleet, a shot or a whole salvo.
  std::chrono::microseconds last_answer_time() const { return answer_time_; }

  /// Known once it has timed out.
  Silence silence() const { return silence_; }

  BotPipes& pipes() { return pipes_; }
  const protocol::BotReader& reader() const { return reader_; }
  const RulesWatch& rules_watch() const { return watch_; }
  const protocol::RefereeLine& last_sent() const { return last_sent_; }

 private:
  bool keeps_the_turn(const protocol::RefereeLine& line) const;
  void send(const protocol::RefereeLine& line);
  template <class Value, class Read>
  Result<Value, Forfeit> await(BotClock& clock, Reason if_wrong, Read read);
  std::optional<std::string> read_line(BotClock& clock);
  std::optional<Forfeit> note_shot(general::Cell shot);
  Phrase expected_answer() const;
  Forfeit no_answer(const BotClock& clock);
  Forfeit crash(const std::string& request, const Phrase& expected);
  Phrase describe_end(const platform::Exit& exit) const;
  void rule_out_shutdown(const std::optional<platform::Exit>& exit) const;
  Forfeit forfeit(Reason reason, const Phrase::Argument& what);
  std::optional<Phrase> rules_hint(Reason reason);

  std::string name_;
  RefereeSettings settings_;
  Transcript* transcript_;
  BotPipes pipes_;
  protocol::BotReader reader_;
  RulesWatch watch_;

  protocol::RefereeLine last_sent_;
  Clock::time_point sent_at_;
  std::chrono::microseconds answer_time_{};
  general::PerCell<int> shot_number_at_;
  int shots_ = 0;
  int shots_at_request_ = 0;
  int repeats_ = 0;
  Silence silence_ = Silence::reading;
  bool forfeited_ = false;
};

}  // namespace seabattle::arena
