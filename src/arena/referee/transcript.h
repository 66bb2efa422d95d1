#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace seabattle::arena {

/// Every line of one game, both ways, with the milliseconds since its start.
class Transcript {
 public:
  static constexpr int kMostErrorLines = 5000;

  explicit Transcript(bool with_errors = false)
      : error_lines_left_(with_errors ? kMostErrorLines : 0) {}

  void sent(std::string_view bot, std::string_view line) { add(bot, '<', line); }
  void received(std::string_view bot, std::string_view line) { add(bot, '>', line); }

  /// A line of the bot's standard error.
  void received_error(std::string_view bot, std::string_view line);
  bool wants_errors() const { return error_lines_left_ > 0; }

  const std::string& text() const { return text_; }

 private:
  void add(std::string_view bot, char arrow, std::string_view line);

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string text_;
  int error_lines_left_;
};

}  // namespace seabattle::arena
