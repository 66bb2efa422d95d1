#include "bot/bot_loop.h"

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include "platform/descriptor.h"
#include "protocol/bot_lines.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"

namespace seabattle::cli {
namespace {

// After the tenth kill, some referees send `Win!`, while one that does not check fleets may wait
// for a shot at an eleventh ship. Silence for most of the allowed second tells them apart.
constexpr std::chrono::milliseconds kVerdictWait{700};

class BotLoop {
 public:
  BotLoop(Engine& engine, int input, std::ostream& output, GameOver on_game_over)
      : engine_(engine), input_(input), output_(output), on_game_over_(std::move(on_game_over)) {}

  void run() {
    while (!finished_ && output_) {
      if (const std::optional<std::string> text = lines_.take_line()) {
        if (const auto line = protocol::parse_referee_line(*text)) {
          std::visit([this](auto request) { handle(request); }, *line);
        }
      } else if (awaiting_verdict_ && !platform::wait_until_readable(input_, kVerdictWait)) {
        fire();
      } else {
        read_more();
      }
    }
    end_game();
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

  void fire() {
    awaiting_verdict_ = false;
    unanswered_ = engine_.choose_shot(game_.enemy_field);
    if (unanswered_) output_ << to_string(*unanswered_) + '\n' << std::flush;
  }

  void end_game() {
    const PastGame game = std::exchange(game_, {});
    if (!game.enemy_field.fired().empty() || !game.enemy_shots.empty()) on_game_over_(game);
  }

  void handle(protocol::Arrange /*request*/) {
    end_game();
    unanswered_.reset();
    awaiting_verdict_ = false;
    game_.own_fleet = engine_.place_fleet();
    output_ << protocol::fleet_lines(*game_.own_fleet) << std::flush;
  }

  void handle(protocol::Shoot /*request*/) {
    if (!unanswered_ && !awaiting_verdict_) fire();
  }

  void handle(Answer answer) {
    const std::optional<Cell> shot = std::exchange(unanswered_, std::nullopt);
    if (!shot) return;
    game_.enemy_field.record(*shot, answer);
    if (!shoots_again(answer)) return;
    awaiting_verdict_ = answer == Answer::kill && Fleet::from_cells(game_.enemy_field.sunk());
    if (!awaiting_verdict_) fire();
  }

  void handle(protocol::EnemyShot shot) {
    if (std::ranges::count(game_.enemy_shots, shot.cell) == 0)
      game_.enemy_shots.push_back(shot.cell);
  }

  void handle(protocol::Verdict verdict) {
    finished_ = true;
    // `Win!` may stand for the last `Kill`, but also comes when the enemy forfeits.
    if (verdict.won && unanswered_ &&
        Fleet::from_cells(game_.enemy_field.sunk() | game_.enemy_field.hits() |
                          CellSet{*unanswered_})) {
      game_.enemy_field.record(*unanswered_, Answer::kill);
    }
  }

  Engine& engine_;
  int input_;
  std::ostream& output_;
  GameOver on_game_over_;
  protocol::LineBuffer lines_;
  PastGame game_;
  std::optional<Cell> unanswered_;
  bool awaiting_verdict_ = false;
  bool finished_ = false;
};

}  // namespace

void play_as_bot(Engine& engine, int input, std::ostream& output, const GameOver& on_game_over) {
  BotLoop(engine, input, output, on_game_over).run();
}

}  // namespace seabattle::cli
