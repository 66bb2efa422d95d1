#include "cli/output/rate_report.h"

#include <fmt/format.h>

#include "base/json.h"
#include "base/text.h"

namespace seabattle::cli {
namespace {

using Rows = std::vector<Rating::Row>;

std::string table(std::string_view title, const Rows& rows) {
  if (rows.empty()) return "";
  std::size_t width = 0;
  for (const Rating::Row& row : rows) width = std::max(width, decode_utf8(row.name).size());
  std::string text = fmt::format("{}\n", title);
  for (const auto& [name, misses] : rows) {
    const std::string margin = misses.count() > 1 ? fmt::format(" ± {:.2f}", misses.margin()) : "";
    text += fmt::format("  {:{}}  {:5.2f}{}  ({})\n", name, width, misses.value(), margin,
                        counted(misses.count(), "game"));
  }
  return text;
}

OrderedJson list(const char* key, const Rows& rows) {
  OrderedJson list = OrderedJson::array();
  for (const auto& [name, misses] : rows) {
    const OrderedJson interval = {misses.value() - misses.margin(),
                                  misses.value() + misses.margin()};
    list.push_back({{key, name},
                    {"games", misses.count()},
                    {"misses", misses.value()},
                    {"interval", misses.count() > 1 ? interval : OrderedJson()}});
  }
  return list;
}

}  // namespace

std::string rating_text(const Rating& rating) {
  return fmt::format("{}\n{}{}Means with 95% intervals. Seed {}.\n", rating.bot,
                     table("Its misses on these fleets (fewer is better):", rating.shooting),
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
