#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/process/bot_clock.h"
#include "arena/process/bot_command.h"
#include "platform/process.h"
#include "platform/stop.h"
#include "protocol/line_buffer.h"

namespace seabattle::arena {

/// On Windows every runtime ends its lines with CRLF, so there the CR is no part of the line.
std::optional<std::string> take_native_line(protocol::LineBuffer& printed);

/// Lines to and from a bot's process. Nothing here blocks past a deadline or grows without bound,
/// whatever the bot does. Each wait throws `Stopped` on a request to stop.
class BotPipes {
 public:
  BotPipes(const BotCommand& command, std::uint64_t seed, const platform::Stop& stop)
      : process_(command.words_for(seed), command.start_in(), command.variables_for(seed)),
        stop_(stop),
        most_memory_(command.most_memory) {}

  /// Gets the bytes of its standard error as they are drained.
  std::function<void(std::string_view)> on_errors;

  /// If it is set, it gets the bytes of the standard output, and no line is ever read.
  std::function<void(std::string_view)> on_output;

  /// While either is waited for, the other's standard error is drained too, its memory is watched,
  /// and it is paused if it crowds the cores. Both must then live equally long.
  void pair_with(BotPipes& other);

  /// What the pipe will not take now is sent during later waits.
  void send(std::string_view line);

  /// Nothing when the clock runs out, or at the end of the output. Whatever has arrived by the time
  /// we look counts as in time, so that a bot is never charged for our own delay.
  std::optional<std::string> read_line(BotClock& clock);

  /// Unless something still waits to be sent.
  void close_input();

  /// Closes the bot's input and waits. Its output is kept up to a limit, and the rest dropped.
  std::optional<platform::Exit> await_exit(Clock::duration limit);

  /// The same by the wall's clock, for a bot that can lose nothing more by being late.
  std::optional<platform::Exit> await_exit_until(Clock::time_point deadline);

  /// Whether anything is printed in that time. It stays to be read.
  bool prints_within(Clock::duration limit);

  /// Throws `Stopped` if a request to stop comes in that time.
  void await_stop(std::chrono::milliseconds time) const;

  platform::Process& process() { return process_; }
  std::size_t most_memory() const { return most_memory_; }
  bool exceeded_memory() const { return exceeded_memory_; }
  bool has_exited() const { return exit_.has_value(); }
  bool output_ended() const { return !process_.output; }
  std::string_view unread_output() const { return output_.rest(); }

  /// The last lines of its standard error, safe to print.
  std::vector<std::string> last_errors();

 private:
  void wait(BotClock& clock);
  void exchange_bytes(Clock::time_point deadline);
  void pause_if_hogging();
  void enforce_memory_limit();
  void write_pending();
  bool read_output();
  void read_errors();

  platform::Process process_;
  const platform::Stop& stop_;
  std::size_t most_memory_;
  Clock::time_point memory_checked_at_ = Clock::now();
  bool exceeded_memory_ = false;
  bool paused_ = false;
  BotPipes* partner_ = nullptr;
  std::string pending_input_;
  protocol::LineBuffer output_;
  std::string error_tail_;
  std::optional<platform::Exit> exit_;
};

}  // namespace seabattle::arena
