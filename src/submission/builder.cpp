#include "submission/builder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "arena/process/bot_pipes.h"
#include "arena/referee/settings.h"
#include "base/text.h"
#include "platform/folder_entry.h"
#include "platform/program.h"
#include "protocol/referee_lines.h"
#include "submission/stand_ins.h"

namespace seabattle::submission {
namespace {

constexpr std::size_t kMostProgramsTried = 6;

/// After this many times the limit for one way, no further way is tried.
constexpr int kLimitsInAll = 3;

/// How much a program looks like the bot.
enum class Promise : std::uint8_t { none, unlikely, unlikely_but_answers, likely, answers };

std::optional<std::string> find_tool(const std::string& name, bool sandboxed) {
  return sandboxed ? arena::Sandbox::find_program(name) : platform::find_on_path(name);
}

arena::BotCommand command_in(const fs::path& folder, const Program& program, bool sandboxed) {
  arena::BotCommand bot{.words = program.words,
                        .folder = folder.string(),
                        .subfolder = program.folder,
                        .variables = game_clock_variables(folder),
                        .may_add_files = true};
  bot.variables.insert(bot.variables.end(), program.variables.begin(), program.variables.end());
  if (program.interpreter.empty()) {
    bot.words.front() = (folder / program.folder / bot.words.front()).lexically_normal().string();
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
  std::ptrdiff_t marks = 0;
  for (int lines = 0; lines < kMostLines && marks < Cell::kCount; ++lines) {
    const std::optional<std::string> line = pipes.read_line(clock);
    if (!line) break;
    if (line->find_first_not_of("01.# \t\r") == std::string::npos) {
      marks += std::ranges::count_if(*line, [](char c) { return c > ' '; });
    }
  }
  if (marks >= Cell::kCount - kBoardSize) return true;  // A prompt may share the first row's line.

  constexpr int kNotFound = 127;
  const std::optional<platform::Exit> exit = pipes.await_exit(std::chrono::milliseconds(200));
  if (exit && exit->status == kNotFound) {
    throw platform::StartError(fmt::to_string(fmt::join(pipes.last_errors(), "\n")));
  }
  return false;
}

/// The system program that a shell, env or make says it cannot find. Empty if none does.
std::string missing_tool_in(const std::string& log) {
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    const bool is_launcher = line.starts_with("make") || line.find("env: ") != std::string::npos;
    if (!line.ends_with("not found") &&
        !(is_launcher && line.ends_with(": No such file or directory")))
      continue;
    const std::string before = line.substr(0, line.rfind(": "));
    const std::string name = before.substr(before.rfind(' ') + 1);
    if (name.find('/') == std::string::npos) return name;
  }
  return "";
}

/// Old versions of MinGW are common on Windows. Only its refusal names the option, in any language.
bool is_compiler_too_old(const Recipe& recipe, const std::string& log) {
  return !recipe.new_option.empty() && log.find(recipe.new_option) != std::string::npos;
}

/// What a script has left: a program called `run`, or else whatever it compiled.
std::vector<Program> programs_in(const fs::path& built, const fs::path& start_in) {
  std::vector<Program> programs;
  const fs::path run = platform::program_at((built / start_in / "run").string()).value_or("");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(built)) {
    const fs::path path = entry.path().lexically_relative(built);
    if (platform::is_link(entry) || !platform::is_program(entry.path().string())) continue;
    if (std::ranges::count(path, "CMakeFiles") > 0) continue;
    if (entry.path() != run && !platform::is_compiled_program(entry.path().string())) continue;
    programs.push_back({.title = path.filename().string(),
                        .words = {path_word(path.lexically_relative(start_in))},
                        .folder = start_in.generic_string(),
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
      if (promise_ >= Promise::unlikely_but_answers && recipe.is_unlikely()) break;
      if (arena::Clock::now() - start > kLimitsInAll * settings_.time_limit) break;
      if (!recipe.only_after_failure || last_step_failed_) follow(recipe);
    }
    if (hides_a_failure()) drop_program();
    if (build_.program) explain_choice(recipes);
    return std::move(build_);
  }

 private:
  bool has_answered() const {
    return promise_ == Promise::answers || promise_ == Promise::unlikely_but_answers;
  }

  bool is_sandboxed() const { return settings_.sandbox != nullptr; }

  /// A test, or a script that only starts the bot, must not stand in for a bot that does not build.
  bool hides_a_failure() const {
    if (promise_ == Promise::answers) return false;
    if (promise_ == Promise::unlikely) return some_step_failed_;
    return likely_code_failed_ && (promise_ == Promise::unlikely_but_answers || !was_compiled_);
  }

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
    StepResult step = run_step(recipe, builds_ / folder);
    if (step.failure && is_compiler_too_old(recipe, step.log)) {
      step.failure = phrase("this g++ is too old for C++20, which needs version 10");
      compiler_is_old_ = true;
    }
    note_step(recipe, step);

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
    if (build_.folder == folder && has_answered()) return;
    const Phrase no_bot = programs.empty()
                              ? phrase("it made no program")
                              : phrase("its program does not answer Arrange! with a field");
    fail(recipe, step.failure.value_or(no_bot), log_);
    if (build_.missing_tool.empty()) build_.missing_tool = missing_tool_in(log_);
  }

  void note_step(const Recipe& recipe, const StepResult& step) {
    log_ = step.log;
    last_step_failed_ = step.failure.has_value();
    some_step_failed_ |= last_step_failed_;
    if (recipe.programs.empty()) return;
    const std::string& entry = recipe.programs.front().title;
    if (first_entry_.empty()) first_entry_ = entry;
    if (recipe.is_unlikely() && entry != first_entry_) return;
    if (last_step_failed_ || recipe.only_after_failure) likely_code_failed_ = last_step_failed_;
  }

  StepResult run_step(const Recipe& recipe, const fs::path& target) const try {
    return run_build_step(sources_.folder, recipe.script, target, settings_, stop_);
  } catch (const platform::StartError& error) {
    return {joined({error.what()}), ""};  // As with so many files that the command is too long.
  }

  Promise judge(const Program& program, const fs::path& folder, bool build_failed) try {
    arena::BotCommand bot = command_in(folder, program, is_sandboxed());
    if (is_sandboxed()) bot = settings_.sandbox->for_bot(bot);
    if (prints_a_field(bot, stop_)) {
      return program.is_unlikely ? Promise::unlikely_but_answers : Promise::answers;
    }
    return program.is_unlikely || build_failed ? Promise::unlikely : Promise::likely;
  } catch (const platform::StartError& error) {
    log_ += std::string(error.what()) + '\n';
    return Promise::none;
  }

  void choose(const Program& program, Promise promise, const Recipe& recipe,
              const fs::path& folder) {
    if (build_.folder != folder) drop_program();
    promise_ = promise;
    was_compiled_ = !recipe.script.actions.empty();
    lacks_return_ = log_.find("[-Wreturn-type]") != std::string::npos;
    build_.program = program;
    build_.way = printable(recipe.title);
    build_.folder = folder.generic_string();
  }

  void drop_program() {
    if (build_.program) remove_folder((builds_ / build_.folder).parent_path());
    build_.program.reset();
  }

  /// A second try of the same code mostly repeats the first one's errors, if that one read it.
  void fail(const Recipe& recipe, const Phrase& why, const std::string& log) {
    if (recipe.only_after_failure && last_step_failed_ && !compiler_is_old_) return;
    build_.failures.push_back({printable(recipe.title), why, log});
  }

  void explain_choice(const std::vector<Recipe>& recipes) {
    note_rivals(recipes);
    if (lacks_return_) {
      build_.notes.push_back(
          phrase("The compiler warns that a function can end without its return. On Linux that "
                 "often crashes a program that ran on Windows."));
    }
    std::erase_if(build_.failures,
                  [this](const FailedWay& way) { return way.title == build_.way; });
    for (const FailedWay& way : build_.failures) {
      build_.notes.push_back(
          phrase("%1 gave no bot: %2. So %3 was used.", way.title, way.why, build_.way));
    }
  }

  /// A build file has made the choice for us, but among loose files it was a guess.
  void note_rivals(const std::vector<Recipe>& recipes) {
    const auto chosen = std::ranges::find(recipes, build_.way,
                                          [](const Recipe& each) { return printable(each.title); });
    if (chosen->programs.empty() || chosen->tool.empty()) return;
    std::set<std::string> rivals;
    for (const Recipe& recipe : recipes) {
      for (const Program& program : recipe.programs) {
        const bool is_rival =
            program.is_unlikely == build_.program->is_unlikely && !recipe.tool.empty();
        if (is_rival && program.title != build_.program->title)
          rivals.insert(printable(program.title));
      }
    }
    build_.rivals = fmt::to_string(fmt::join(rivals, ", "));
    if (!rivals.empty()) build_.notes.push_back(choice_note(build_));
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
  bool likely_code_failed_ = false;
  bool compiler_is_old_ = false;
  bool lacks_return_ = false;
  bool was_compiled_ = false;  ///< Of the chosen program.
  std::string first_entry_;    ///< The likeliest program, even if none is likely.
  std::string log_;            ///< Of the way that is being tried.
};

}  // namespace

Build build_bot(const Sources& sources, const fs::path& builds, const BuildSettings& settings,
                const platform::Stop& stop) try {
  return Builder(sources, builds, settings, stop).run();
} catch (const fs::filesystem_error& error) {
  if (!is_fault_of_the_files(error)) throw;
  return {.failures = {{printable(error.path1().filename().string()),
                        joined({error.code().message()}), ""}}};
}

Phrase choice_note(const Build& build) {
  return phrase("There are several programs: %1 was taken, and not %2.",
                printable(build.program->title), build.rivals);
}

arena::BotCommand command_of(const Build& build, const fs::path& builds, bool sandboxed) {
  return command_in(builds / build.folder, build.program.value(), sandboxed);
}

}  // namespace seabattle::submission
