#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace seabattle::arena {

/// Every line of one game, both ways, with the milliseconds since its start.
class Transcript {
 public:
  void sent(std::string_view bot, std::string_view line) { add(bot, '<', line); }
  void received(std::string_view bot, std::string_view line) { add(bot, '>', line); }

  const std::string& text() const { return text_; }

 private:
  void add(std::string_view bot, char arrow, std::string_view line);

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string text_;
};

}  // namespace seabattle::arena
