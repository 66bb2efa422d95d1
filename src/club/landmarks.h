#pragma once

#include <array>
#include <string_view>

namespace seabattle::club {

struct Landmark {
  std::string_view level;
  int rating = 0;
};

/// The computer's levels on a ladder, best first. docs/club.md says how they were measured.
inline constexpr std::array<Landmark, 4> kLandmarks{
    {{"expert", 1799}, {"hard", 1570}, {"medium", 1500}, {"easy", 1459}}};

}  // namespace seabattle::club
