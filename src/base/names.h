#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace seabattle {

/// The spelling of each value of an enumeration, in the order of its declaration.
template <class Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> spellings;

  constexpr std::string_view operator[](Enum value) const {
    return spellings.at(static_cast<std::size_t>(value));
  }

  constexpr std::optional<Enum> find(std::string_view spelling) const {
    for (std::size_t i = 0; i < Count; ++i) {
      if (spellings[i] == spelling) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }
};

}  // namespace seabattle
