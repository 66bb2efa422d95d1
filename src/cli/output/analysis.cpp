#include "cli/output/analysis.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/percent.h"
#include "base/phrase.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "engine/general/conflicts.h"
#include "engine/general/engine.h"

namespace seabattle::cli {
namespace {

Problem why_no_fleet_fits_as_typed(const general::Position& position) {
  Problem cause = why_no_fleet_fits(position);
  const std::optional<general::Cell> hit = sunk_but_marked_hit(position);
  if (!hit) return cause;
  return problem("%1; the crosses at %2 can only be a sunk ship, so write # for them", cause, *hit);
}

std::string ships_afloat(const general::Position& position) {
  std::vector<int> lengths;
  for (int length = kLongestShip; length >= 1; --length) {
    lengths.insert(lengths.end(), position.afloat()[length], length);
  }
  return fmt::format("{}", fmt::join(lengths, "-"));
}

/// Where the cell is, for a sheet that lacks some labels and so may not be read as ours.
std::string place_on_sheet(general::Cell cell, const reading::BoardLabels& labels) {
  if ((labels.typed_columns && labels.typed_rows) || !labels.has_short_names()) return "";
  std::vector<std::string> parts;
  if (!labels.columns().reversed) parts.push_back(fmt::format("column {}", cell.column() + 1));
  if (!labels.rows().reversed) parts.push_back(fmt::format("row {}", cell.row() + 1));
  return fmt::format(": {}, counting from 1", fmt::join(parts, ", "));
}

}  // namespace

Analysis analyse(const general::Position& position, Level level, general::Solver& solver) {
  solver.load(position);
  Analysis analysis{.counts = solver.counts()};
  if (analysis.counts.fleets == 0) {
    analysis.remark = why_no_fleet_fits_as_typed(position);
  } else if (position.afloat().total() == 0) {
    analysis.remark = problem("the whole fleet is sunk");
  } else {
    // A fixed seed gives the same advice each time.
    analysis.shot = general::Engine({.level = level, .seed = 0}).choose_shot(position);
  }
  return analysis;
}

OrderedJson analysis_json(const Analysis& analysis) {
  OrderedJson result{{"fleets", analysis.counts.fleets},
                     {"cells", analysis.counts.cells.values},
                     {"best", nullptr}};
  if (analysis.shot) {
    result["best"] = to_string(*analysis.shot);
  } else {
    result["reason"] = analysis.remark.text;
  }
  return result;
}

std::string analysis_text(const general::Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis) {
  const std::uint64_t fleets = analysis.counts.fleets;
  if (!analysis.shot) {
    const Voice voice{Voice::english().pattern, [&](Coordinates cell) {
                        return labels.name(general::Cell(cell.column, cell.row));
                      }};
    return heat_map(position, {}, std::nullopt, labels) +
           (fleets == 0 ? "No fleet fits: " : "Nothing is left to shoot: ") +
           voice.say(analysis.remark) + ".\n";
  }
  general::PerCell<double> chances;
  general::Cell likeliest = *analysis.shot;
  for (const general::Cell cell : position.open()) {
    chances[cell] = static_cast<double>(analysis.counts.cells[cell]) / static_cast<double>(fleets);
    if (analysis.counts.cells[cell] > analysis.counts.cells[likeliest]) likeliest = cell;
  }
  std::string text = heat_map(position, chances, analysis.shot, labels);
  text += fmt::format("{} {}. Afloat: {}. Numbers are the chance of a hit, in percent.\n",
                      with_commas(fleets), fleets == 1 ? "fleet fits" : "fleets fit",
                      ships_afloat(position));
  text += fmt::format("{} ({}%){}.", painted("Shoot at " + labels.name(*analysis.shot), "1"),
                      percent(chances[*analysis.shot], 1), place_on_sheet(*analysis.shot, labels));
  if (likeliest != *analysis.shot) {
    text += fmt::format("\nThe likeliest cell is {} ({}%).", labels.name(likeliest),
                        percent(chances[likeliest], 1));
  }
  return text + "\n";
}

}  // namespace seabattle::cli
