#include "command_line/times.h"

#include <array>
#include <charconv>
#include <cmath>

#include "base/text.h"

namespace seabattle::cli {
namespace {

using std::chrono::milliseconds;

struct TimeUnit {
  std::string_view name;
  milliseconds length;
};

constexpr std::array<TimeUnit, 5> kTimeUnits{{{"ms", milliseconds(1)},
                                              {"s", std::chrono::seconds(1)},
                                              {"m", std::chrono::minutes(1)},
                                              {"min", std::chrono::minutes(1)},
                                              {"h", std::chrono::hours(1)}}};

using ExactTime = std::chrono::duration<double, std::milli>;

std::optional<ExactTime> parse_time(std::string_view text, milliseconds bare_unit) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
  const std::string_view unit_name = trimmed(text.substr(end - text.data()));
  if (unit_name.empty()) return number * bare_unit;
  for (const TimeUnit& unit : kTimeUnits) {
    if (unit.name == unit_name) return number * unit.length;
  }
  return std::nullopt;
}

std::string time_text(milliseconds time) {
  const bool whole_seconds = time.count() % 1000 == 0;
  return whole_seconds ? std::to_string(time.count() / 1000) + " s"
                       : std::to_string(time.count()) + " ms";
}

}  // namespace

Setter into_time(milliseconds& target, milliseconds least, milliseconds most,
                 milliseconds bare_unit) {
  return [&target, least, most, bare_unit](const std::string& text) -> std::optional<Problem> {
    const std::optional<ExactTime> time = parse_time(text, bare_unit);
    if (!time || *time < least || *time > most) {
      return Problem{"is not a time from " + time_text(least) + " to " + time_text(most) +
                     "; write a number of " +
                     (bare_unit == milliseconds(1) ? "milliseconds" : "seconds") +
                     ", or add a unit: ms, s, min or h"};
    }
    target = std::chrono::round<milliseconds>(*time);
    return std::nullopt;
  };
}

Setter into_seconds(int& target, std::chrono::seconds least, std::chrono::seconds most) {
  return [&target, least, most](const std::string& text) {
    milliseconds time{};
    std::optional<Problem> problem = into_time(time, least, most)(text);
    if (!problem) target = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
    return problem;
  };
}

}  // namespace seabattle::cli
