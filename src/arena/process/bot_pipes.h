#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/process.h"
#include "platform/stop.h"
#include "protocol/line_buffer.h"

namespace seabattle::arena {

using Clock = std::chrono::steady_clock;

/// Lines to and from a bot's process. Nothing here blocks past a deadline or grows without bound,
/// whatever the bot does. Each wait throws `Stopped` on a request to stop.
class BotPipes {
 public:
  BotPipes(std::vector<std::string> words, const platform::Stop& stop,
           const std::string& folder = {})
      : process_(std::move(words), folder), stop_(stop) {}

  /// Gets the bytes of its standard error as they are drained.
  std::function<void(std::string_view)> on_errors;

  /// While either waits, it also drains the other's standard error. Both must then live equally
  /// long.
  void pair_with(BotPipes& other);

  /// What the pipe will not take now is sent during later waits.
  void send(std::string_view line);

  /// Nothing at the deadline or the end of the output. Whatever has arrived by the time we look
  /// counts as in time, so that a bot is never charged for our own delay.
  std::optional<std::string> read_line(Clock::time_point deadline);

  /// Unless something still waits to be sent.
  void close_input();

  /// Closes the bot's input and waits. Its output is kept up to a limit, and the rest dropped.
  std::optional<platform::Exit> await_exit(Clock::time_point deadline);

  /// Whether anything is printed by then. It stays to be read.
  bool prints_by(Clock::time_point deadline);

  bool has_exited() const { return exit_.has_value(); }
  bool output_ended() const { return !process_.output; }
  std::string_view unread_output() const { return output_.rest(); }

  /// The last lines of its standard error, safe to print.
  std::vector<std::string> last_errors();

 private:
  void wait(Clock::time_point deadline);
  void write_pending();
  bool read_output();
  void read_errors();

  platform::Process process_;
  const platform::Stop& stop_;
  BotPipes* partner_ = nullptr;
  std::string pending_input_;
  protocol::LineBuffer output_;
  std::string error_tail_;
  std::optional<platform::Exit> exit_;
};

}  // namespace seabattle::arena
