#include "base/percent.h"

#include <algorithm>
#include <cmath>

namespace seabattle {

std::string percent(double share, int decimals) {
  const double steps_in_one = std::pow(10, decimals);
  const double steps_in_all = 100 * steps_in_one;
  double steps = std::round(std::clamp(share, 0.0, 1.0) * steps_in_all);
  if (share < 1) steps = std::min(steps, steps_in_all - 1);
  const bool too_small = share > 0 && steps == 0;
  if (too_small) steps = 1;

  // In whole numbers: the tables for printing a real one would be a third of the browser's
  // download.
  const auto whole = static_cast<long long>(steps);
  const auto one = static_cast<long long>(steps_in_one);
  const std::string fraction = '.' + std::to_string(one + (whole % one)).substr(1);
  return (too_small ? "<" : "") + std::to_string(whole / one) + (decimals > 0 ? fraction : "");
}

}  // namespace seabattle
