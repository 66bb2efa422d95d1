#pragma once

#include <array>

namespace seabattle {

/// One value for each cell, ship or side. Only that kind of key can index it.
template <class Key, class Value>
struct Table {
  std::array<Value, Key::kCount> values{};

  static constexpr Table filled(const Value& value) {
    Table table;
    table.values.fill(value);
    return table;
  }

  constexpr Value& operator[](Key key) { return values[key.index()]; }
  constexpr const Value& operator[](Key key) const { return values[key.index()]; }

  constexpr auto begin() { return values.begin(); }
  constexpr auto end() { return values.end(); }
  constexpr auto begin() const { return values.begin(); }
  constexpr auto end() const { return values.end(); }

  friend constexpr bool operator==(const Table&, const Table&) = default;
};

}  // namespace seabattle
