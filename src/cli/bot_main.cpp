#include <unistd.h>

#include <iostream>

#include "cli/bot_loop.h"
#include "cli/usage.h"

int main(int argc, char** argv) {
  using namespace seabattle;
  using namespace seabattle::cli;

  EngineOptions options;
  std::optional<std::uint64_t> seed;
  const Command program{
      .name = "seabattle-bot",
      .summary = "Plays Sea Battle by the bot protocol on standard input and output.",
      .options = {{"--level", "LEVEL", "easy, medium, hard or expert (the default)",
                   into_choice(options.level, kLevelNames)},
                  {"--seed", "S", "Repeat a game: the same seed and answers give the same play",
                   into_seed(seed)}},
      .run = [&] {
        if (isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) {
          std::cerr
              << "You are the referee: type Arrange!, Shoot!, Miss, Hit, Kill, Win! or Lose.\n";
        }
        options.seed = seed.value_or(options.seed);
        Engine engine(options);
        play_as_bot(engine);
        return kDone;
      }};
  return run_program(program, {}, argc, argv);
}
