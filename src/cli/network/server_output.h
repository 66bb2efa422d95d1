#pragma once

#include <memory>
#include <string>

#include "cli/input/files.h"
#include "server/background_writer.h"

namespace seabattle::cli {

/// A standing server's log and record. Neither ever makes its caller wait.
class ServerOutput {
 public:
  static constexpr std::size_t kMostWaitingLines = 10'000;
  static constexpr std::size_t kMostWaitingGames = 10'000;

  /// The path may be empty. Throws `UsageError`.
  explicit ServerOutput(const std::string& record_path);

  /// Lines that find no room are counted, and the count is logged once there is.
  void log(const std::string& text);
  /// A game that cannot be written goes to the log.
  void keep(const Record& game);

  /// Gives what is still waiting a moment to be written, and ends the log with those words.
  void finish(const std::string& last_words);

 private:
  class Log;

  std::shared_ptr<Log> log_;
  net::BackgroundWriter<Record> record_;
};

}  // namespace seabattle::cli
