#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace seabattle::cli {

/// Whether standard output is a terminal that wants colour.
bool use_colour();

/// The text with those SGR attributes ("1;31"), or plain where colour is not wanted.
std::string painted(std::string_view text, std::string_view attributes);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// Several lines from a record, each made safe to print and indented.
std::string indented(std::string_view text);

void warn(std::string_view text);

/// A status line on standard error: rewritten in place on a terminal, and an occasional new line
/// in a log.
class Progress {
 public:
  Progress(int done, int total, std::string_view unit = "games");
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(int done, std::string_view status);

  /// Makes way for other output.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  int done_before_;
  int total_;
  std::string_view unit_;
  bool on_terminal_;
  bool visible_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_at_;
};

}  // namespace seabattle::cli
