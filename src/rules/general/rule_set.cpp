#include "rules/general/rule_set.h"

#include <algorithm>
#include <numeric>

#include "base/phrase.h"
#include "base/split.h"
#include "base/text.h"

namespace seabattle {
namespace {

template <class Enum, std::size_t Count>
Result<Done> set_choice(Enum& target, const Names<Enum, Count>& names, std::string_view key,
                        std::string_view value) {
  if (const std::optional<Enum> choice = names.find(value)) {
    target = *choice;
    return Done{};
  }
  return problem("%1 cannot be %2; it is one of: %3", std::string(key), in_quotes(value),
                 join(names.spellings, ", "));
}

std::optional<std::uint8_t> number_between(std::string_view text, int least, int most) {
  const std::optional<std::uint8_t> number = parse_number<std::uint8_t>(trimmed(text));
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

Result<RuleSet> preset_rules(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Preset& preset : kPresets) {
    if (preset.name == name) return preset.pairs.empty() ? RuleSet() : RuleSet::parse(preset.pairs);
    names.push_back(preset.name);
  }
  return problem("%1 is neither a key=value pair nor one of the presets: %2", in_quotes(name),
                 join(names, ", "));
}

}  // namespace

Result<RuleSet> RuleSet::parse(std::string_view text) {
  if (text.size() > kLongestText) {
    return problem("the rules are longer than %n character(s)", kLongestText);
  }
  const std::string lower = lower_case(text);
  RuleSet rules;
  std::vector<std::string_view> keys;
  bool first = true;
  for (const std::string_view item : split(lower, ',')) {
    const std::size_t equals = item.find('=');
    const std::string_view key = trimmed(item.substr(0, equals));
    if (equals != std::string_view::npos) {
      if (std::ranges::count(keys, key) > 0) return problem("%1 is given twice", std::string(key));
      keys.push_back(key);
      const Result<Done> done = rules.set(key, trimmed(item.substr(equals + 1)));
      if (!done) return done.error();
    } else if (first) {
      const Result<RuleSet> preset = preset_rules(key);
      if (!preset) return preset.error();
      rules = *preset;
    } else if (!keys.empty() && keys.back() == "ships" && parse_number<int>(key)) {
      return problem("the lengths of ships are joined by dashes, as in ships=5-4-3-3-2");
    } else {
      return problem("%1 is not a key=value pair, and only the first word may be a preset",
                     in_quotes(key));
    }
    first = false;
  }
  return rules;
}

Result<Done> RuleSet::set(std::string_view key, std::string_view value) {
  if (key == "size") return set_size(value);
  if (key == "ships") return set_ships(value);
  if (key == "touch") return set_choice(touch_, kTouchNames, key, value);
  if (key == "turn") return set_choice(turn_, kTurnNames, key, value);
  if (key == "tell") return set_choice(tell_, kTellNames, key, value);
  return problem("%1 is not a key; the keys are size, ships, touch, turn and tell", in_quotes(key));
}

Result<Done> RuleSet::set_size(std::string_view value) {
  const std::vector<std::string_view> sides = split(value, 'x');
  const auto width = number_between(sides.front(), kSmallestSide, general::kLargestSide);
  const auto height = number_between(sides.back(), kSmallestSide, general::kLargestSide);
  if (sides.size() != 2 || !width || !height) {
    return problem("size cannot be %1; it is WIDTHxHEIGHT, each from %2 to %3", in_quotes(value),
                   kSmallestSide, general::kLargestSide);
  }
  width_ = *width;
  height_ = *height;
  return Done{};
}

Result<Done> RuleSet::set_ships(std::string_view value) {
  lengths_ = {};
  ship_count_ = 0;
  for (const std::string_view word : split(value, '-')) {
    const std::optional<std::uint8_t> length = number_between(word, 1, general::kLongestShip);
    if (!length || ship_count_ == general::kMostShips) {
      return problem("ships cannot be %1; it is up to %2 lengths from 1 to %3, such as 5-4-3-3-2",
                     in_quotes(value), general::kMostShips, general::kLongestShip);
    }
    lengths_[ship_count_] = *length;
    ++ship_count_;
  }
  return Done{};
}

int RuleSet::ship_cells() const { return std::accumulate(lengths_.begin(), lengths_.end(), 0); }

general::ShipCounts RuleSet::full_fleet() const {
  general::ShipCounts counts;
  for (const int length : ships()) ++counts[length];
  return counts;
}

std::vector<general::Ship> RuleSet::places(int length) const {
  std::vector<general::Ship> ships;
  ships.reserve(2 * static_cast<std::size_t>(cell_count()));
  for (int number = 0; number < cell_count(); ++number) {
    const general::Cell origin = cell_at(number);
    if (origin.column() + length <= width_) ships.emplace_back(origin, length, Direction::across);
    if (origin.row() + length <= height_ && length > 1) {
      ships.emplace_back(origin, length, Direction::down);
    }
  }
  return ships;
}

std::array<std::string, 5> RuleSet::each_pair() const {
  std::vector<std::string> lengths;
  for (const int length : ships()) lengths.push_back(std::to_string(length));
  return {"size=" + std::to_string(width_) + 'x' + std::to_string(height_),
          "ships=" + join(lengths, "-"), "touch=" + std::string(kTouchNames[touch_]),
          "turn=" + std::string(kTurnNames[turn_]), "tell=" + std::string(kTellNames[tell_])};
}

std::string RuleSet::pairs() const { return join(each_pair(), ","); }

std::string RuleSet::name() const {
  const std::array<std::string, 5> own = each_pair();
  std::vector<std::string> shortest(own.begin(), own.end());
  for (const Preset& preset : kPresets) {
    const std::array<std::string, 5> usual = preset_rules(preset.name)->each_pair();
    std::vector<std::string> words;
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (own[i] != usual[i]) words.push_back(own[i]);
    }
    // A preset that is named after its board would only mislead beside another size.
    const bool same_board = own[0] == usual[0];
    if (!same_board && !preset.pairs.empty()) continue;
    if (words.empty() || !preset.pairs.empty()) words.emplace(words.begin(), preset.name);
    if (join(words, ",").size() < join(shortest, ",").size()) shortest = words;
  }
  return join(shortest, ",");
}

}  // namespace seabattle
