#include "grading/assessment.h"

namespace seabattle::grading {

arena::RefereeSettings Conditions::for_games() const {
  arena::RefereeSettings settings = referee;
  settings.awaits_exit = false;
  return settings;
}

Assessment assess(const submission::Sources& sources, const std::string& name,
                  const fs::path& folder, const Conditions& conditions,
                  const platform::Stop& stop) {
  Assessment result{.build = build_bot(sources, folder, conditions.building, stop)};
  if (!result.build.program) return result;
  const arena::BotCommand bot = built_bot(result.build, name, folder, conditions);
  const arena::Clock::time_point start = arena::Clock::now();
  const auto watch_speed = [&](int games) {
    constexpr std::chrono::seconds kSlowGame{4};
    const auto game =
        std::chrono::round<std::chrono::seconds>((arena::Clock::now() - start) / games);
    const bool is_first_round = games == std::ssize(arena::kScenarios);
    if (is_first_round && game >= kSlowGame) conditions.on_slow_bot(name, game.count());
  };
  result.check =
      check_bot(bot, {.seed = kCheckSeed, .settings = conditions.referee}, stop, watch_speed);
  if (result.check.fleets > 0) {
    result.practice = practise({bot, conditions.for_games()}, conditions.seed, stop);
  }
  return result;
}

arena::BotCommand built_bot(const submission::Build& build, const std::string& name,
                            const fs::path& folder, const Conditions& conditions) {
  arena::BotCommand bot = command_of(build, folder, conditions.is_sandboxed());
  bot.name = name;
  return conditions.is_sandboxed() ? conditions.building.sandbox->for_bot(bot) : bot;
}

}  // namespace seabattle::grading
