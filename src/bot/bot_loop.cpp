#include "bot/bot_loop.h"

#include <algorithm>
#include <array>
#include <deque>
#include <ostream>
#include <utility>

#include "base/text.h"
#include "platform/descriptor.h"
#include "protocol/bot_lines.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"
#include "rules/general/classic.h"
#include "rules/general/game.h"
#include "rules/general/packing.h"

namespace seabattle::cli {
namespace {

// After the last kill, some referees send `Win!`, while one that does not check fleets may wait
// for a shot at one more ship. Silence for most of the allowed second tells them apart.
constexpr std::chrono::milliseconds kVerdictWait{700};

bool whole_fleet_sunk(const general::Position& field) {
  if (field.rules().touch() == Touch::any) return field.all_sunk();
  return static_cast<bool>(general::Fleet::from_cells(field.rules(), field.sunk()));
}

/// What the bot knows of the game in progress.
struct GameSoFar {
  general::Position enemy_field;
  std::optional<general::Fleet> own_fleet;
  std::vector<general::Cell> enemy_shots;
  std::deque<general::Cell> unanswered;
  bool has_started = false;
  bool awaiting_verdict = false;
};

PastGame as_past(const GameSoFar& game) {
  PastGame past{.enemy_field = to_classic(game.enemy_field)};
  if (game.own_fleet) past.own_fleet = to_classic(*game.own_fleet);
  for (const general::Cell cell : game.enemy_shots) past.enemy_shots.push_back(to_classic(cell));
  return past;
}

class BotLoop {
 public:
  BotLoop(general::Engine& engine, int input, std::ostream& output, const GameHandlers& handlers)
      : engine_(engine), input_(input), output_(output), handlers_(handlers) {}

  std::optional<Problem> run() {
    while (!finished_ && output_) {
      if (const std::optional<std::string> text = lines_.take_line()) {
        if (const auto line = protocol::parse_referee_line(*text)) {
          std::visit([this](const auto& request) { handle(request); }, *line);
        }
      } else if (game_.awaiting_verdict && !platform::wait_until_readable(input_, kVerdictWait)) {
        fire(1);
      } else {
        read_more();
      }
    }
    end_game();
    return bad_rules_;
  }

 private:
  void read_more() {
    std::array<char, 4096> buffer;
    const std::optional<std::string_view> bytes = platform::read_some(input_, buffer);
    if (bytes) {
      lines_.append(*bytes);
      // Some referees give us a pipe that does not block.
      if (bytes->empty()) platform::wait_until_readable(input_);
    } else if (lines_.rest().empty()) {
      finished_ = true;
    } else {
      lines_.append("\n");
    }
  }

  void start_game() {
    if (!game_.has_started) handlers_.on_start(rules_);
    game_.has_started = true;
  }

  void fire(int count) {
    start_game();
    game_.awaiting_verdict = false;
    std::string lines;
    for (const general::Cell shot : engine_.choose_shots(game_.enemy_field, count)) {
      game_.unanswered.push_back(shot);
      lines += to_string(shot) + '\n';
    }
    output_ << lines << std::flush;
  }

  void end_game() {
    const GameSoFar game = std::exchange(game_, {.enemy_field = general::Position(rules_)});
    const bool has_shots = !game.enemy_field.fired().empty() || !game.enemy_shots.empty();
    if (has_shots && game.enemy_field.rules().is_classic()) handlers_.on_end(as_past(game));
  }

  void handle(const protocol::Rules& line) {
    const Result<RuleSet> rules =
        line.pairs.empty() ? Problem{"it names no rules"} : playable_rules(line.pairs);
    if (rules) {
      rules_ = *rules;
      end_game();
    } else {
      bad_rules_ = Problem{"cannot follow the line " + in_quotes(trimmed(to_text(line)), 120) +
                           ": " + rules.error().text};
      finished_ = true;
    }
  }

  void handle(protocol::Arrange /*request*/) {
    end_game();
    start_game();
    game_.own_fleet = engine_.place_fleet(rules_);
    output_ << protocol::fleet_lines(*game_.own_fleet) << std::flush;
  }

  void handle(protocol::Shoot request) {
    if (!game_.unanswered.empty() || game_.awaiting_verdict) return;
    fire(rules_.turn() == Turn::salvo ? request.salvo.value_or(1) : 1);
  }

  void handle(const general::Response& response) {
    if (game_.unanswered.empty()) return;
    // Whatever else a referee says amiss, the answer itself is worth having.
    game_.enemy_field.record(game_.unanswered.front(),
                             misfit(response, rules_) ? response.answer : response);
    game_.unanswered.pop_front();
    if (!general::shoots_again(rules_, response.answer)) return;
    game_.awaiting_verdict = response.answer == Answer::kill && whole_fleet_sunk(game_.enemy_field);
    if (!game_.awaiting_verdict) fire(1);
  }

  void handle(protocol::EnemyShot shot) {
    if (!rules_.has(shot.cell) || std::ranges::count(game_.enemy_shots, shot.cell) > 0) return;
    start_game();
    game_.enemy_shots.push_back(shot.cell);
  }

  void handle(protocol::Verdict verdict) {
    finished_ = true;
    if (!verdict.won || game_.unanswered.empty()) return;
    // `Win!` may stand for the last `Kill`, but also comes when the enemy forfeits.
    const general::Cell last = game_.unanswered.front();
    if (general::Fleet::from_cells(rules_, game_.enemy_field.struck() | general::CellSet{last})) {
      game_.enemy_field.record(last, Answer::kill);
    }
  }

  general::Engine& engine_;
  int input_;
  std::ostream& output_;
  const GameHandlers& handlers_;
  protocol::LineBuffer lines_;
  RuleSet rules_;
  GameSoFar game_;
  std::optional<Problem> bad_rules_;
  bool finished_ = false;
};

}  // namespace

std::optional<Problem> play_as_bot(general::Engine& engine, int input, std::ostream& output,
                                   const GameHandlers& handlers) {
  return BotLoop(engine, input, output, handlers).run();
}

}  // namespace seabattle::cli
