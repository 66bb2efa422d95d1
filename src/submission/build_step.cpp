#include "submission/build_step.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

#include "arena/process/bot_pipes.h"
#include "base/text.h"
#include "submission/stand_ins.h"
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
      if (!line.starts_with("Picked up JAVA_TOOL_OPTIONS")) safe += printable(line, 400) + '\n';
    }
    return safe;
  }

 private:
  long size_ = 0;
  std::string start_;
  std::string end_;
};

/// In the sandbox, the result comes out as a tar on standard output. So a build never writes to a
/// real disk, and cannot fill one.
arena::BotCommand command_for(const fs::path& sources, const std::string& script,
                              const fs::path& target, const arena::Sandbox* sandbox) {
  const std::string step =
      fmt::format("(export CPATH=\"$PWD/{}\"\n{}\n) >&2\n", kStandInFolder, script);
  if (sandbox != nullptr) {
    return sandbox->for_build(sources, step +
                                           "status=$?\ntar -ch --hard-dereference --exclude='*.o' "
                                           "--exclude=CMakeFiles . ; exit $status");
  }
  fs::copy(sources, target, fs::copy_options::recursive);
  return {.words = {"/bin/sh", "-c", step}, .folder = target};
}

std::optional<Problem> unpack_result(const fs::path& tar, const fs::path& target) {
  Unpacker files(target, kBuiltLimits);
  return walk_archive(tar, {}, [&files](const Entry& file) { return files.add(file.path, file); });
}

}  // namespace

StepResult run_build_step(const fs::path& sources, const std::string& script,
                          const fs::path& target, const BuildSettings& settings,
                          const platform::Stop& stop) {
  make_folders(target);
  const fs::path tar_path = fs::path(target).replace_extension(".tar");
  std::ofstream tar(tar_path, std::ios::binary);
  long tar_bytes = 0;
  Log log;

  arena::BotPipes build(command_for(sources, script, target, settings.sandbox), 0, stop);
  build.on_errors = [&](std::string_view bytes) {
    log.add(bytes);
    if (log.is_flood()) build.process().tree().kill();
  };
  build.on_output = [&](std::string_view bytes) {
    tar_bytes += std::ssize(bytes);
    tar << bytes;
    if (tar_bytes > kBuiltLimits.bytes) build.process().tree().kill();
  };
  const std::optional<platform::Exit> exit = build.await_exit(settings.time_limit);
  arena::BotClock rest(std::chrono::seconds(1), arena::Clock::now());
  if (exit) build.read_line(rest);
  build.last_errors();
  tar.close();
  if (!tar) throw fs::filesystem_error("cannot write", tar_path, {errno, std::generic_category()});

  StepResult result{.log = log.text()};
  if (log.is_flood()) {
    result.failure = phrase("it printed more than %1 MiB, and was stopped", kLongestLog >> 20U);
  } else if (build.exceeded_memory()) {
    result.failure =
        phrase("it used more than %1 MiB of memory, and was stopped", build.most_memory() >> 20U);
  } else if (!exit) {
    const std::chrono::duration<double> limit = settings.time_limit;
    result.failure =
        phrase("it took more than %1 s, and was stopped", fmt::format("{:g}", limit.count()));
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

}  // namespace seabattle::submission
