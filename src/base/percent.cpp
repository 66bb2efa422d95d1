#include "base/percent.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace seabattle {

std::string percent(double share, int decimals) {
  const double steps_in_one = std::pow(10, decimals);
  const double steps_in_all = 100 * steps_in_one;
  double steps = std::round(std::clamp(share, 0.0, 1.0) * steps_in_all);
  if (share < 1) steps = std::min(steps, steps_in_all - 1);
  const bool too_small = share > 0 && steps == 0;
  if (too_small) steps = 1;

  std::array<char, 32> digits{};
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                  steps / steps_in_one, std::chars_format::fixed, decimals)
                        .ptr;
  return (too_small ? "<" : "") + std::string(digits.data(), end);
}

}  // namespace seabattle
