#include "cli/output/rate_report.h"

#include <fmt/format.h>

#include "base/json.h"
#include "base/text.h"

namespace seabattle::cli {
namespace {

using Rows = std::vector<Rating::Row>;

std::string levels_text(const Rating::Row& row) {
  std::string text;
  for (std::size_t i = 0; i < kLevels.size() && row.levels[i].count() > 0; ++i) {
    text += fmt::format("{} {} {:4.1f}", i == 0 ? "  " : ",", kLevelNames[kLevels[i]],
                        row.levels[i].value());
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

std::string table(std::string_view title, const Rows& rows) {
  if (rows.empty()) return "";
  std::size_t width = 0;
  for (const Rating::Row& row : rows) width = std::max(width, decode_utf8(row.name).size());
  std::string text = fmt::format("{}\n", title);
  for (const Rating::Row& row : rows) {
    const Mean& misses = row.misses;
    const std::string margin = misses.count() > 1 ? fmt::format(" ± {:.2f}", misses.margin()) : "";
    text += fmt::format("  {:{}}  {:5.2f}{}  ({}){}\n", row.name, width, misses.value(), margin,
                        counted(misses.count(), "game"), levels_text(row));
  }
  return text;
}

OrderedJson mean_json(const char* key, std::string_view name, const Mean& misses) {
  const OrderedJson interval = {misses.value() - misses.margin(), misses.value() + misses.margin()};
  return {{key, name},
          {"games", misses.count()},
          {"misses", misses.value()},
          {"interval", misses.count() > 1 ? interval : OrderedJson()}};
}

OrderedJson list(const char* key, const Rows& rows) {
  OrderedJson list = OrderedJson::array();
  for (const Rating::Row& row : rows) {
    OrderedJson& entry = list.emplace_back(mean_json(key, row.name, row.misses));
    for (std::size_t i = 0; i < kLevels.size() && row.levels[i].count() > 0; ++i) {
      entry["levels"].push_back(mean_json("level", kLevelNames[kLevels[i]], row.levels[i]));
    }
  }
  return list;
}

}  // namespace

std::string rating_text(const Rating& rating) {
  return fmt::format("{}\n{}{}Means with 95% intervals. Seed {}.\n", rating.bot,
                     table("Its misses on these fleets (fewer is better):", rating.shooting) +
                         levels_note(rating.shooting.front()),
                     table("These levels' misses on its fleets (more is better):", rating.placing),
                     rating.seed);
}

std::string rating_json(const Rating& rating) {
  const OrderedJson json{{"bot", rating.bot},
                         {"seed", rating.seed},
                         {"shooting", list("fleets", rating.shooting)},
                         {"placing", list("level", rating.placing)}};
  return json_line(json) + '\n';
}

}  // namespace seabattle::cli
