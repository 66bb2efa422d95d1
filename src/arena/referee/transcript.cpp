#include "arena/referee/transcript.h"

#include <fmt/format.h>

#include "base/text.h"

namespace seabattle::arena {

void Transcript::received_error(std::string_view bot, std::string_view line) {
  if (!wants_errors()) return;
  --error_lines_left_;
  add(bot, '!', wants_errors() ? line : "(no more standard error is kept in this game)");
}

void Transcript::add(std::string_view bot, char arrow, std::string_view line) {
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start_;
  text_ += fmt::format("{:10.3f} {} {} {}\n", time.count(), bot, arrow, printable(line, 400));
}

}  // namespace seabattle::arena
