#pragma once

#include <string>

namespace seabattle {

/// A share from 0 to 1 in percent, without the sign: "42", or with one decimal "41.7". 0 and 100
/// are kept for what is impossible or certain, so 0.2% is "<1" and 99.6% is "99".
std::string percent(double share, int decimals = 0);

}  // namespace seabattle
