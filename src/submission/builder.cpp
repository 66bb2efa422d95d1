#include "submission/builder.h"

#include <algorithm>

#include "arena/process/bot_pipes.h"
#include "arena/referee/settings.h"
#include "base/text.h"
#include "platform/program.h"
#include "protocol/referee_lines.h"
#include "submission/stand_ins.h"

namespace seabattle::submission {
namespace {

constexpr std::size_t kMostProgramsTried = 6;

/// After this many times the limit for one way, no further way is tried.
constexpr int kLimitsInAll = 3;

/// How much a program looks like the bot.
enum class Promise : std::uint8_t { none, unlikely, likely, answers };

std::optional<std::string> find_tool(const std::string& name, bool sandboxed) {
  return sandboxed ? arena::Sandbox::find_program(name) : platform::find_on_path(name);
}

arena::BotCommand command_in(const fs::path& folder, const Program& program, bool sandboxed) {
  arena::BotCommand bot{.words = program.words,
                        .folder = folder,
                        .subfolder = program.folder,
                        .variables = game_clock_variables(folder)};
  bot.variables.insert(bot.variables.end(), program.variables.begin(), program.variables.end());
  if (program.interpreter.empty()) {
    bot.words.front() = (folder / program.folder / bot.words.front()).lexically_normal();
  } else {
    bot.words.insert(bot.words.begin(),
                     find_tool(program.interpreter, sandboxed).value_or(program.interpreter));
  }
  return bot;
}

/// Any field counts, even after a prompt or without a flush: such a bot is still the bot.
bool prints_a_field(const arena::BotCommand& bot, const platform::Stop& stop) {
  arena::BotPipes pipes(bot, 1, stop);
  pipes.send(protocol::to_text(protocol::Arrange{}));
  pipes.send(protocol::to_text(protocol::Verdict{false}));
  pipes.close_input();
  const arena::RefereeSettings usual;
  arena::BotClock clock(usual.startup + usual.time_limit, arena::Clock::now());
  constexpr int kMostLines = 50;
  long marks = 0;
  for (int lines = 0; lines < kMostLines && marks < Cell::kCount; ++lines) {
    const std::optional<std::string> line = pipes.read_line(clock);
    if (!line) break;
    if (line->find_first_not_of("01.# \t\r") == std::string::npos) {
      marks += std::ranges::count_if(*line, [](char c) { return c > ' '; });
    }
  }
  return marks >= Cell::kCount - kBoardSize;  // A prompt may share the first row's line.
}

/// What a script has left: a program called `run`, or else whatever it compiled.
std::vector<Program> programs_in(const fs::path& built, const fs::path& start_in) {
  std::vector<Program> programs;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(built)) {
    const fs::path path = entry.path().lexically_relative(built);
    if (entry.is_symlink() || !platform::is_program(entry.path())) continue;
    if (std::ranges::count(path, "CMakeFiles") > 0) continue;
    if (path != start_in / "run" && !is_linux_program(entry)) continue;
    programs.push_back({.title = path.filename(),
                        .words = {fs::path(".") / path.lexically_relative(start_in)},
                        .folder = start_in,
                        .is_unlikely = is_named_like_a_test(path.filename())});
  }
  std::ranges::sort(programs, {},
                    [](const Program& each) { return std::tie(each.is_unlikely, each.words); });
  return programs;
}

class Builder {
 public:
  Builder(const Sources& sources, const fs::path& builds, const BuildSettings& settings,
          const platform::Stop& stop)
      : sources_(sources), builds_(builds), settings_(settings), stop_(stop) {}

  Build run() && {
    const std::vector<Recipe> recipes = recipes_for(sources_);
    if (!recipes.empty()) build_.notes = add_stand_ins(sources_);
    const arena::Clock::time_point start = arena::Clock::now();
    for (const Recipe& recipe : recipes) {
      if (promise_ == Promise::answers) break;
      if (arena::Clock::now() - start > kLimitsInAll * settings_.time_limit) break;
      if (!recipe.only_after_failure || last_step_failed_) follow(recipe);
    }
    // A test that builds must not hide a bot that does not.
    if (promise_ == Promise::unlikely && some_step_failed_) drop_program();
    if (build_.program) explain_choice();
    return std::move(build_);
  }

 private:
  bool is_sandboxed() const { return settings_.sandbox != nullptr; }

  bool has(const std::string& tool, const Recipe& recipe) {
    if (tool.empty() || find_tool(tool, is_sandboxed())) return true;
    build_.missing_tool = tool;
    fail(recipe, phrase("%1 is not installed on this machine", tool), "");
    last_step_failed_ = false;
    some_step_failed_ = true;
    return false;
  }

  void follow(const Recipe& recipe) {
    if (!has(recipe.tool, recipe)) return;
    ++ways_;
    const fs::path folder = fs::path(std::to_string(ways_)) / arena::Sandbox::kBuiltFolderName;
    const StepResult step = run_step(recipe, builds_ / folder);
    last_step_failed_ = step.failure.has_value();
    some_step_failed_ |= last_step_failed_;

    // Make goes on after an error, so a test that does not compile need not cost the bot.
    std::vector<Program> programs = recipe.programs;
    if (step.failure) programs.clear();
    if (recipe.programs.empty()) programs = programs_in(builds_ / folder, recipe.folder);
    programs.resize(std::min(programs.size(), kMostProgramsTried));
    if (!programs.empty()) add_game_clock(builds_ / folder);
    for (const Program& program : programs) {
      if (promise_ == Promise::answers || !has(program.interpreter, recipe)) continue;
      const Promise promise = judge(program, builds_ / folder, step.failure.has_value());
      if (promise > promise_) choose(program, promise, recipe, folder);
    }
    if (build_.folder != folder) remove_folder((builds_ / folder).parent_path());
    if (promise_ == Promise::answers) return;
    const Phrase no_bot = programs.empty()
                              ? phrase("it made no program")
                              : phrase("its program does not answer Arrange! with a field");
    fail(recipe, step.failure.value_or(no_bot), step.log);
  }

  StepResult run_step(const Recipe& recipe, const fs::path& target) const try {
    return run_build_step(sources_.folder, recipe.script, target, settings_, stop_);
  } catch (const platform::StartError& error) {
    return {joined({error.what()}), ""};  // As with so many files that the command is too long.
  }

  Promise judge(const Program& program, const fs::path& folder, bool build_failed) const try {
    arena::BotCommand bot = command_in(folder, program, is_sandboxed());
    if (is_sandboxed()) bot = settings_.sandbox->for_bot(bot);
    if (prints_a_field(bot, stop_)) return Promise::answers;
    return program.is_unlikely || build_failed ? Promise::unlikely : Promise::likely;
  } catch (const platform::StartError&) {
    return Promise::none;
  }

  void choose(const Program& program, Promise promise, const Recipe& recipe,
              const fs::path& folder) {
    if (build_.folder != folder) drop_program();
    promise_ = promise;
    build_.program = program;
    build_.way = printable(recipe.title);
    build_.folder = folder;
  }

  void drop_program() {
    if (build_.program) remove_folder((builds_ / build_.folder).parent_path());
    build_.program.reset();
  }

  /// A second try of the same code mostly repeats the first one's errors.
  void fail(const Recipe& recipe, const Phrase& why, const std::string& log) {
    if (recipe.only_after_failure && last_step_failed_) return;
    build_.failures.push_back({printable(recipe.title), why, log});
  }

  void explain_choice() {
    std::erase_if(build_.failures,
                  [this](const FailedWay& way) { return way.title == build_.way; });
    for (const FailedWay& way : build_.failures) {
      build_.notes.push_back(
          phrase("%1 gave no bot: %2. So %3 was used.", way.title, way.why, build_.way));
    }
  }

  const Sources& sources_;
  const fs::path& builds_;
  const BuildSettings& settings_;
  const platform::Stop& stop_;
  Build build_;
  Promise promise_ = Promise::none;
  int ways_ = 0;
  bool last_step_failed_ = false;
  bool some_step_failed_ = false;
};

}  // namespace

Build build_bot(const Sources& sources, const fs::path& builds, const BuildSettings& settings,
                const platform::Stop& stop) {
  return Builder(sources, builds, settings, stop).run();
}

arena::BotCommand command_of(const Build& build, const fs::path& builds, bool sandboxed) {
  return command_in(builds / build.folder, build.program.value(), sandboxed);
}

}  // namespace seabattle::submission
