#include "submission/build_step.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>

#include "arena/process/bot_pipes.h"
#include "base/text.h"
#include "platform/program.h"
#include "platform/system.h"
#include "submission/stand_ins.h"
#include "submission/tokens.h"
#include "submission/unpacker.h"

namespace seabattle::submission {
namespace {

constexpr long kLongestLog = 8L << 20U;
constexpr Unpacker::Limits kBuiltLimits{.bytes = arena::kBuildLimits.scratch_bytes,
                                        .files = 20'000};

/// Keeps the start of a log, where the first error is, and its end.
class Log {
 public:
  void add(std::string_view bytes) {
    constexpr std::size_t kStartBytes = 8000;
    constexpr std::size_t kEndBytes = 2000;
    size_ += std::ssize(bytes);
    const std::size_t room = std::min(kStartBytes - start_.size(), bytes.size());
    start_ += bytes.substr(0, room);
    end_ += bytes.substr(room);
    end_.erase(0, end_.size() - std::min(end_.size(), kEndBytes));
  }

  bool is_flood() const { return size_ > kLongestLog; }

  std::string text() const {
    const bool is_whole = size_ == std::ssize(start_) + std::ssize(end_);
    std::istringstream lines(start_ + (is_whole ? "" : "\n…\n") + end_);
    std::string safe;
    for (std::string line; std::getline(lines, line);) {
      std::ranges::replace(line, '\t', ' ');
      if (line.ends_with('\r')) line.pop_back();
      if (!line.starts_with("Picked up JAVA_TOOL_OPTIONS")) safe += printable(line, 400) + '\n';
    }
    return safe;
  }

 private:
  std::int64_t size_ = 0;
  std::string start_;
  std::string end_;
};

/// In the sandbox, the result comes out as a tar on standard output. So a build never writes to a
/// real disk, and cannot fill one.
arena::BotCommand command_for(const fs::path& sources, const Script& script, const fs::path& target,
                              const arena::Sandbox* sandbox) {
  const std::string step =
      fmt::format("(export CPATH=\"$PWD/{}\"\n{}\n) >&2\n", kStandInFolder, shell_text(script));
  if (sandbox != nullptr) {
    return sandbox->for_build(sources, step +
                                           "status=$?\ntar -ch --hard-dereference --exclude='*.o' "
                                           "--exclude=CMakeFiles . ; exit $status");
  }
  copy_folder(sources, target);
  return {.words = {"/bin/sh", "-c", step}, .folder = target.string()};
}

std::optional<Problem> unpack_result(const fs::path& tar, const fs::path& target) {
  Unpacker files(target, kBuiltLimits);
  return walk_archive(tar, {}, [&files](const Entry& file) { return files.add(file.path, file); });
}

/// Gives nothing if the time ran out.
std::optional<platform::Exit> finish(arena::BotPipes& build, Log& log,
                                     arena::Clock::duration time_limit) {
  build.on_errors = [&](std::string_view bytes) {
    log.add(bytes);
    if (log.is_flood()) build.process().tree().kill();
  };
  if (!build.on_output) build.on_output = build.on_errors;
  const std::optional<platform::Exit> exit = build.await_exit(time_limit);
  arena::BotClock rest(std::chrono::seconds(1), arena::Clock::now());
  if (exit) build.read_line(rest);
  build.last_errors();
  return exit;
}

Phrase flooded() {
  return phrase("it printed more than %1 MiB, and was stopped", kLongestLog >> 20U);
}

Phrase took_longer_than(std::chrono::duration<double> limit) {
  return phrase("it took more than %1 s, and was stopped", fmt::format("{:g}", limit.count()));
}

StepResult run_in_shell(const fs::path& sources, const Script& script, const fs::path& target,
                        const BuildSettings& settings, const platform::Stop& stop) {
  const fs::path tar_path = fs::path(target).replace_extension(".tar");
  std::ofstream tar(tar_path, std::ios::binary);
  std::int64_t tar_bytes = 0;
  Log log;

  arena::BotPipes build(command_for(sources, script, target, settings.sandbox), 0, stop);
  build.on_output = [&](std::string_view bytes) {
    tar_bytes += std::ssize(bytes);
    tar << bytes;
    if (tar_bytes > kBuiltLimits.bytes) build.process().tree().kill();
  };
  const std::optional<platform::Exit> exit = finish(build, log, settings.time_limit);
  tar.close();
  if (!tar) throw fs::filesystem_error("cannot write", tar_path, {errno, std::generic_category()});

  StepResult result{.log = log.text()};
  if (log.is_flood()) {
    result.failure = flooded();
  } else if (build.exceeded_memory()) {
    result.failure =
        phrase("it used more than %1 MiB of memory, and was stopped", build.most_memory() >> 20U);
  } else if (!exit) {
    result.failure = took_longer_than(settings.time_limit);
  } else if (tar_bytes > kBuiltLimits.bytes) {
    result.failure = phrase("it wrote more than %1 MiB", kBuiltLimits.bytes >> 20U);
  } else {
    // A scheduler may have signalled it just before us.
    if (exit->was_terminated()) build.await_stop(std::chrono::seconds(1));
    const std::optional<Problem> flaw =
        tar_bytes > 0 ? unpack_result(tar_path, target) : std::nullopt;
    if (flaw) result.failure = joined({*flaw});
    if (!exit->clean()) result.failure = phrase("it ended with an error");
  }
  fs::remove(tar_path);
  return result;
}

void mend_main(const fs::path& file) {
  const std::string code = read_start(file, fs::file_size(file));
  const std::vector<std::string_view> tokens = tokens_of(code, Kind::cpp);
  constexpr std::array<std::string_view, 3> kVoidMain{"void", "main", "("};
  const auto found = std::ranges::search(tokens, kVoidMain);
  if (found.empty()) return;
  write_file(file, std::string(code).replace(found.front().data() - code.data(), 4, "int"));
}

/// Does the actions one by one, where there is no shell to hand them to.
class DirectRun {
 public:
  DirectRun(const Script& script, const fs::path& folder, const BuildSettings& settings,
            const platform::Stop& stop)
      : script_(script), folder_(folder), time_limit_(settings.time_limit), stop_(stop) {}

  StepResult run() && {
    bool is_skipped = false;
    for (const Action& action : script_.actions) {
      const bool failed = !is_skipped && !perform(action);
      if (log_.is_flood()) return {flooded(), log_.text()};
      if (failed && time_left() <= arena::Clock::duration()) {
        return {took_longer_than(time_limit_), log_.text()};
      }
      if (failed && action.on_failure == Action::OnFailure::stop) {
        return {phrase("it ended with an error"), log_.text()};
      }
      is_skipped = failed && action.on_failure == Action::OnFailure::skip_next;
    }
    return {.log = log_.text()};
  }

 private:
  arena::Clock::duration time_left() const { return time_limit_ - (arena::Clock::now() - start_); }

  bool perform(const Action& action) {
    const std::vector<std::string>& words = action.words;
    switch (action.verb) {
      case Action::Verb::run:
      case Action::Verb::run_with_options: return run_command(action);
      case Action::Verb::remove: fs::remove(folder_ / words.front()); break;
      case Action::Verb::copy:
        write_file(folder_ / words.back(), read_start(folder_ / words.front(), SIZE_MAX));
        break;
      case Action::Verb::mend_main: mend_main(folder_ / words.front()); break;
    }
    return true;
  }

  /// MinGW stops at a letter that the system's code page lacks, even in a folder that it never
  /// needs. The whole path is otherwise better, since it holds when a build changes folder.
  fs::path stand_ins_from(const fs::path& start_in) const {
    const fs::path whole = folder_ / kStandInFolder;
    const bool is_ascii =
        std::ranges::all_of(whole.string(), [](unsigned char c) { return c < 0x80; });
    return is_ascii ? whole
                    : whole.lexically_normal().lexically_relative(start_in.lexically_normal());
  }

  bool run_command(const Action& action) {
    const std::string& name = action.words.front();
    const std::optional<std::string> program = name.starts_with("./")
                                                   ? (folder_ / action.folder / name).string()
                                                   : platform::find_on_path(name);
    if (!program) {
      log_.add(name + ": not found\n");
      return false;
    }
    std::vector<std::string> words = action.words;
    words.front() = *program;
    if (action.verb == Action::Verb::run_with_options) {
      words.insert(words.begin() + 1, script_.options.begin(), script_.options.end());
    }
    const fs::path start_in = folder_ / action.folder;
    arena::BotPipes build({.words = words,
                           .folder = start_in.string(),
                           .variables = {"CPATH=" + stand_ins_from(start_in).string()}},
                          0, stop_);
    const std::optional<platform::Exit> exit = finish(build, log_, time_left());
    return exit && exit->clean();
  }

  const Script& script_;
  const fs::path& folder_;
  std::chrono::milliseconds time_limit_;
  const platform::Stop& stop_;
  arena::Clock::time_point start_ = arena::Clock::now();
  Log log_;
};

}  // namespace

StepResult run_build_step(const fs::path& sources, const Script& script, const fs::path& target,
                          const BuildSettings& settings, const platform::Stop& stop) {
  make_folders(target);
  if (platform::this_system().is_unix) return run_in_shell(sources, script, target, settings, stop);
  copy_folder(sources, target);
  return DirectRun(script, target, settings, stop).run();
}

}  // namespace seabattle::submission
