#include <iostream>

#include "base/text.h"
#include "bot/bot_loop.h"
#include "command_line/times.h"
#include "command_line/usage.h"
#include "engine/memory/memory_file.h"
#include "platform/terminal.h"

namespace seabattle::cli {
namespace {

void warn(const std::string& path, const Problem& problem, std::string_view outcome) {
  std::cerr << "seabattle-bot: " << printable(path) << ": " << problem.text << ". " << outcome
            << '\n';
}

/// False if the file cannot be used. That must not cost the game, so it is only a warning.
bool recall(Engine& engine, const std::string& path) {
  const Result<std::vector<PastGame>> games = read_memory(path);
  if (!games) {
    warn(path, games.error(), "Playing without memory, and leaving the file as it is.");
    return false;
  }
  engine.study(*games);
  return true;
}

void play(const EngineOptions& options, const std::string& memory) {
  Engine engine(options);
  bool remembering = !memory.empty() && recall(engine, memory);
  play_as_bot(engine, platform::descriptor_of(platform::Stream::input), std::cout,
              [&](const PastGame& game) {
                if (!remembering) return;
                if (const std::optional<Problem> problem = add_to_memory(memory, game)) {
                  warn(memory, *problem, "This game is not remembered.");
                } else {
                  remembering = recall(engine, memory);  // Another `Arrange!` may follow.
                }
              });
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
      .options = {{"--level", "LEVEL", "easy, medium, hard or expert (the default)",
                   into_choice(options.level, kLevelNames)},
                  {"--seed", "S", "Repeat a game: the same seed and answers give the same play",
                   into_seed(seed)},
                  {"--think", "T",
                   "Let expert work about this long on a shot: 50 is 50ms; over 100ms adds nothing",
                   into_time(options.think, kMillisecond, std::chrono::minutes(1), kMillisecond)},
                  {"--memory", "FILE", "Let expert learn one opponent's habits from game to game",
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
