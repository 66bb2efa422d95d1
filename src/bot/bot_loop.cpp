#include "bot/bot_loop.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ostream>
#include <utility>

#include "protocol/bot_lines.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"

namespace seabattle::cli {
namespace {

// After the tenth kill, some referees send `Win!`, while one that does not check fleets may wait
// for a shot at an eleventh ship. Silence for most of the allowed second tells them apart.
constexpr int kVerdictPatienceMs = 700;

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
      } else if (awaiting_verdict_ && !input_arrives_within(kVerdictPatienceMs)) {
        fire();
      } else {
        read_more();
      }
    }
    end_game();
  }

 private:
  bool input_arrives_within(int milliseconds) const {
    pollfd input{.fd = input_, .events = POLLIN, .revents = 0};
    return poll(&input, 1, milliseconds) != 0;
  }

  void read_more() {
    std::array<char, 4096> bytes;
    const ssize_t count = read(input_, bytes.data(), bytes.size());
    if (count > 0) {
      lines_.append({bytes.data(), static_cast<std::size_t>(count)});
    } else if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
      input_arrives_within(-1);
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
