#include "cli/output/rate_report.h"

#include <fmt/format.h>

#include "base/json.h"
#include "base/text.h"

namespace seabattle::cli {
namespace {

using Rows = std::vector<Rating::Row>;

/// Where a hit keeps the turn, misses decide a game. Elsewhere every shot costs the same.
bool counts_shots(const RuleSet& rules) { return rules.turn() != Turn::hit_again; }

std::string_view unit_of(const RuleSet& rules) { return counts_shots(rules) ? "shots" : "misses"; }

double figure_of(const Mean& misses, const RuleSet& rules) {
  return misses.value() + (counts_shots(rules) ? rules.ship_cells() : 0);
}

std::string levels_text(const Rating::Row& row, const RuleSet& rules) {
  std::string text;
  for (std::size_t i = 0; i < kLevels.size() && row.levels[i].count() > 0; ++i) {
    text += fmt::format("{} {} {:4.1f}", i == 0 ? "  " : ",", kLevelNames[kLevels[i]],
                        figure_of(row.levels[i], rules));
  }
  return text;
}

std::string levels_note(const Rating::Row& row) {
  const Mean& slowest = row.levels.back();
  if (slowest.count() == row.misses.count()) return "The levels shot at the same fleets.\n";
  return fmt::format(
      "The levels shot at the same fleets, but hard and expert only at the first {} (about ± "
      "{:.1f}).\n",
      slowest.count(), slowest.margin());
}

std::string table(std::string_view title, const Rows& rows, const RuleSet& rules) {
  if (rows.empty()) return "";
  std::size_t width = 0;
  for (const Rating::Row& row : rows) width = std::max(width, decode_utf8(row.name).size());
  std::string text = fmt::format("{}\n", title);
  for (const Rating::Row& row : rows) {
    const Mean& misses = row.misses;
    const std::string margin = misses.count() > 1 ? fmt::format(" ± {:.2f}", misses.margin()) : "";
    text += fmt::format("  {:{}}  {:5.2f}{}  ({}){}\n", row.name, width, figure_of(misses, rules),
                        margin, counted(misses.count(), "game"), levels_text(row, rules));
  }
  return text;
}

OrderedJson interval_json(const Mean& misses, int hits) {
  if (misses.count() < 2) return {};
  return {misses.value() + hits - misses.margin(), misses.value() + hits + misses.margin()};
}

OrderedJson mean_json(const char* key, std::string_view name, const Mean& misses,
                      const RuleSet& rules) {
  OrderedJson json{{key, name},
                   {"games", misses.count()},
                   {"misses", misses.value()},
                   {"interval", interval_json(misses, 0)}};
  if (rules.is_classic()) return json;
  json["shots"] = misses.value() + rules.ship_cells();
  json["shots_interval"] = interval_json(misses, rules.ship_cells());
  json["standard_error"] =
      misses.count() > 1 ? OrderedJson(misses.standard_error()) : OrderedJson();
  return json;
}

OrderedJson list(const char* key, const Rows& rows, const RuleSet& rules) {
  OrderedJson list = OrderedJson::array();
  for (const Rating::Row& row : rows) {
    OrderedJson& entry = list.emplace_back(mean_json(key, row.name, row.misses, rules));
    for (std::size_t i = 0; i < kLevels.size() && row.levels[i].count() > 0; ++i) {
      entry["levels"].push_back(mean_json("level", kLevelNames[kLevels[i]], row.levels[i], rules));
    }
  }
  return list;
}

}  // namespace

std::string short_rating(const Rating& rating) {
  const Rating::Row& first = rating.shooting.front();
  return fmt::format("{:.1f} {} on {}", figure_of(first.misses, rating.rules),
                     unit_of(rating.rules), first.name);
}

std::string rating_text(const Rating& rating) {
  const RuleSet& rules = rating.rules;
  std::string text = rating.bot;
  if (!rules.is_classic()) text += ", under the rules " + rules.name();
  text += '\n';
  text += table(fmt::format("Its {} on these fleets (fewer is better):", unit_of(rules)),
                rating.shooting, rules);
  text += levels_note(rating.shooting.front());
  if (!rules.is_classic() && !rating.placing.empty()) {
    text += "Only the classic game has other habits of placing than uniform.\n";
  }
  text += table(fmt::format("These levels' {} on its fleets (more is better):", unit_of(rules)),
                rating.placing, rules);
  return text + fmt::format("Means with 95% intervals. Seed {}.\n", rating.seed);
}

std::string rating_json(const Rating& rating) {
  OrderedJson json{{"bot", rating.bot},
                   {"seed", rating.seed},
                   {"shooting", list("fleets", rating.shooting, rating.rules)},
                   {"placing", list("level", rating.placing, rating.rules)}};
  if (!rating.rules.is_classic()) json["rules"] = rating.rules.name();
  return json_line(json) + '\n';
}

}  // namespace seabattle::cli
