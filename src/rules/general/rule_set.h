#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "base/result.h"
#include "rules/general/ship.h"

namespace seabattle {

/// Whether ships may meet: never, only at a corner, or anyhow.
enum class Touch : std::uint8_t { never, corners, any };

/// How long a turn lasts: until a miss, for one shot, or for a shot for each own ship afloat.
enum class Turn : std::uint8_t { hit_again, one_shot, salvo };

/// What an answer gives away: that a ship sank, also its length, also where it lay, or which ship
/// it was at every hit.
enum class Tell : std::uint8_t { sunk, length, cells, ship };

inline constexpr Names<Touch, 3> kTouchNames{{"never", "corners", "any"}};
inline constexpr Names<Turn, 3> kTurnNames{{"hit-again", "one-shot", "salvo"}};
inline constexpr Names<Tell, 4> kTellNames{{"sunk", "length", "cells", "ship"}};

struct Preset {
  std::string_view name;
  std::string_view pairs;  ///< How it differs from `classic`.
};

inline constexpr std::array kPresets{
    Preset{"classic", ""},
    Preset{"hasbro", "ships=5-4-3-3-2,touch=any,turn=one-shot,tell=length"},
    Preset{"salvo", "ships=5-4-3-3-2,touch=any,turn=salvo,tell=length"},
    Preset{"8x8", "size=8x8,ships=4-3-3-3-2-2-2"},
    Preset{"9x9", "size=9x9,ships=4-4-4-3-3-3-3-3"},
};

/// The rules of a game: `classic` unless parsed from others. docs/rules.md explains the keys.
class RuleSet {
 public:
  static constexpr int kSmallestSide = 4;
  static constexpr std::size_t kLongestText = 300;

  /// Reads a preset, `key=value` pairs, or both, joined by commas. A problem names its key. This is
  /// quick, and does not ask whether the fleet fits the board: `playable_rules` does.
  static Result<RuleSet> parse(std::string_view text);

  int width() const { return width_; }
  int height() const { return height_; }
  Touch touch() const { return touch_; }
  Turn turn() const { return turn_; }
  Tell tell() const { return tell_; }

  /// The ships' lengths, as they were listed. A ship's place in the list is its number.
  std::span<const std::uint8_t> ships() const { return std::span(lengths_).first(ship_count_); }
  int ship_count() const { return ship_count_; }
  int ship_cells() const;
  general::ShipCounts full_fleet() const;

  bool is_classic() const { return *this == RuleSet(); }

  /// Whether a fleet is written with a letter for each ship, since 0 and 1 would not say enough.
  bool needs_letters() const { return touch_ == Touch::any || tell_ == Tell::ship; }

  int cell_count() const { return width_ * height_; }
  general::CellSet cells() const { return general::CellSet::rectangle({}, width_, height_); }
  general::CellSet rim() const {
    return cells() - general::CellSet::rectangle({1, 1}, width_ - 2, height_ - 2);
  }
  bool has(general::Cell cell) const { return cell.column() < width_ && cell.row() < height_; }
  bool has(int column, int row) const {
    return column >= 0 && column < width_ && row >= 0 && row < height_;
  }

  /// The board's cells are numbered from 0, in reading order.
  int number_of(general::Cell cell) const { return (cell.row() * width_) + cell.column(); }
  general::Cell cell_at(int number) const { return {number % width_, number / width_}; }

  /// Every place on the board for a ship of that length, in order.
  std::vector<general::Ship> places(int length) const;

  /// Ships' cells and all where they allow no other ship.
  general::CellSet zone(const general::CellSet& ships) const {
    if (touch_ == Touch::any) return ships;
    return (touch_ == Touch::never ? ships.with_border() : ships.with_sides()) & cells();
  }

  /// All five keys, in the order of the bot protocol.
  std::array<std::string, 5> each_pair() const;
  std::string pairs() const;
  /// The shortest text that `parse` reads as these rules: "hasbro", "hasbro,tell=ship".
  std::string name() const;

  friend auto operator<=>(const RuleSet&, const RuleSet&) = default;

 private:
  Result<Done> set(std::string_view key, std::string_view value);
  Result<Done> set_size(std::string_view value);
  Result<Done> set_ships(std::string_view value);

  std::uint8_t width_ = kBoardSize;
  std::uint8_t height_ = kBoardSize;
  std::array<std::uint8_t, general::kMostShips> lengths_{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
  std::uint8_t ship_count_ = 10;
  Touch touch_ = Touch::never;
  Turn turn_ = Turn::hit_again;
  Tell tell_ = Tell::sunk;
};

/// A ship's letter in a fleet or an answer: `a` for number 0.
constexpr char ship_letter(int number) { return static_cast<char>('a' + number); }

}  // namespace seabattle
