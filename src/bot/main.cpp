#include <iostream>

#include "base/text.h"
#include "bot/bot_loop.h"
#include "command_line/times.h"
#include "command_line/usage.h"
#include "engine/memory/memory_file.h"
#include "platform/terminal.h"

namespace seabattle::cli {
namespace {

/// The file of `--memory`. Nothing that is wrong with it may cost a game, so it only warns.
class BotMemory {
 public:
  BotMemory(std::string path, general::Engine& engine) : path_(std::move(path)), engine_(engine) {}

  void start_game(const RuleSet& rules) {
    if (path_.empty()) return;
    if (rules.is_classic()) {
      if (!was_read_) recall();
    } else if (!has_declined_) {
      has_declined_ = true;
      warn("--memory is only for the classic game", kPlayingWithout);
    }
  }

  void remember(const PastGame& game) {
    if (!is_usable_) return;
    if (const std::optional<Problem> problem = add_to_memory(path_, game)) {
      warn(problem->text, "This game is not remembered.");
    } else {
      was_read_ = false;  // Another `Arrange!` may follow.
    }
  }

 private:
  static constexpr std::string_view kPlayingWithout =
      "Playing without memory, and leaving the file as it is.";

  void recall() {
    const Result<std::vector<PastGame>> games = read_memory(path_);
    was_read_ = true;
    is_usable_ = static_cast<bool>(games);
    if (games) {
      engine_.study(*games);
    } else {
      warn(games.error().text, kPlayingWithout);
    }
  }

  void warn(std::string_view what, std::string_view outcome) const {
    std::cerr << "seabattle-bot: " << printable(path_) << ": " << what << ". " << outcome << '\n';
  }

  std::string path_;
  general::Engine& engine_;
  bool was_read_ = false;
  bool is_usable_ = false;
  bool has_declined_ = false;
};

void play(const EngineOptions& options, const std::string& memory_path) {
  general::Engine engine(options);
  BotMemory memory(memory_path, engine);
  const std::optional<Problem> problem =
      play_as_bot(engine, platform::descriptor_of(platform::Stream::input), std::cout,
                  {.on_start = [&memory](const RuleSet& rules) { memory.start_game(rules); },
                   .on_end = [&memory](const PastGame& game) { memory.remember(game); }});
  if (problem) throw std::runtime_error(problem->text);
}

}  // namespace
}  // namespace seabattle::cli

int main(int argc, char** argv) {
  using namespace seabattle;
  using namespace seabattle::cli;

  EngineOptions options;
  std::optional<std::uint64_t> seed;
  constexpr std::chrono::milliseconds kMillisecond(1);
  std::string memory;
  const Command program{
      .name = "seabattle-bot",
      .summary = "Plays Sea Battle by the bot protocol on standard input and output.",
      .options =
          {{"--level", "LEVEL", "easy, medium, hard or expert (the default)",
            into_choice(options.level, kLevelNames)},
           {"--seed", "S", "Repeat a game: the same seed and answers give the same play",
            into_seed(seed)},
           {"--think", "T",
            "Let expert work up to about this long on a shot (50ms); over 400ms adds nothing",
            into_time(options.think, kMillisecond, std::chrono::minutes(1), kMillisecond)},
           {"--memory", "FILE", "Let expert learn one opponent's habits over classic games",
            into_text(memory)}},
      .run = [&] {
        if (options.level != Level::expert && (options.think.count() > 0 || !memory.empty())) {
          throw UsageError("--think and --memory are only for --level expert");
        }
        if (platform::is_terminal(platform::Stream::input) &&
            platform::is_terminal(platform::Stream::output)) {
          std::cerr
              << "You are the referee: type Arrange!, Shoot!, Miss, Hit, Kill, Win! or Lose.\n";
        }
        options.seed = seed.value_or(options.seed);
        play(options, memory);
        return kDone;
      }};
  return run_program(program, {}, argc, argv);
}
