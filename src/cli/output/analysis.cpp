#include "cli/output/analysis.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/percent.h"
#include "base/phrase.h"
#include "base/text.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "engine/general/conflicts.h"
#include "engine/general/engine.h"

namespace seabattle::cli {
namespace {

Analysis figures_of(const general::Position& position, general::Solver& solver) {
  if (position.contradiction()) return {};
  if (const std::optional<general::Counts> counts = solver.counts(position)) {
    Analysis counted{.counts = *counts, .fleets = static_cast<double>(counts->fleets)};
    for (const general::Cell cell :
         counts->fleets > 0 ? position.rules().cells() : general::CellSet()) {
      counted.chances[cell] = static_cast<double>(counts->cells[cell]) / counted.fleets;
    }
    return counted;
  }
  // A count that passes 64 bits has no margin but that of its rounding.
  constexpr float kRounding = 1e-5F;
  const general::Odds odds = solver.odds(position);
  Analysis estimate{.exact = odds.exact && odds.fleets == 0,
                    .fleets = odds.fleets,
                    .margin = std::max(odds.margin, kRounding),
                    .fleets_margin = std::max(odds.fleets_margin, kRounding)};
  for (const general::Cell cell : position.rules().cells()) {
    const bool certain = odds.cells[cell] > 1 - kRounding;
    estimate.chances[cell] = certain ? 1 : odds.cells[cell];
  }
  return estimate;
}

/// The hits that are a sunk ship's in some fleets, and not in others.
std::vector<general::Cell> doubtful_hits(const general::Position& position,
                                         const Analysis& analysis) {
  std::vector<general::Cell> hits;
  for (const general::Cell hit : position.hits()) {
    if (analysis.chances[hit] > 0 && analysis.chances[hit] < 1) hits.push_back(hit);
  }
  return hits;
}

OrderedJson protocol_names(std::span<const general::Cell> cells) {
  OrderedJson names = OrderedJson::array();
  for (const general::Cell cell : cells) names.push_back(to_string(cell));
  return names;
}

/// A whole number, in floating point only where 64 bits cannot hold it.
OrderedJson estimated_count(double fleets) {
  constexpr double kPast64Bits = 0x1p64;
  if (fleets >= kPast64Bits) return fleets;
  return static_cast<std::uint64_t>(fleets > 0 ? std::max(std::round(fleets), 1.0) : 0);
}

/// Upwards, so that a margin never looks better than it is.
double rounded_up(double share, double steps) { return std::ceil((share * steps) - 1e-3) / steps; }

std::string ships_afloat(const general::Position& position, const Analysis& analysis) {
  std::vector<int> lengths;
  for (int length = general::kLongestShip; length >= 1; --length) {
    lengths.insert(lengths.end(), position.afloat()[length], length);
  }
  const std::string listed = fmt::format("{}", fmt::join(lengths, "-"));
  const double cells_afloat =
      std::accumulate(analysis.chances.begin(), analysis.chances.end(), 0.0);
  const int listed_cells = std::accumulate(lengths.begin(), lengths.end(), 0);
  if (position.ships_afloat() < std::ssize(lengths)) {
    return fmt::format("{} of {}", position.ships_afloat(), listed);
  }
  // On a grid, sunk ships that touch may be any that fill their cells.
  const bool some_are_sunk =
      position.rules().touch() == Touch::any && cells_afloat < listed_cells - 0.5;
  return some_are_sunk ? "some of " + listed : listed;
}

std::string fleets_that_fit(const Analysis& analysis) {
  if (!analysis.exact) return fmt::format("About {:.3g} fleets fit", analysis.fleets);
  const std::uint64_t fleets = analysis.counts.fleets;
  return with_commas(fleets) + (fleets == 1 ? " fleet fits" : " fleets fit");
}

std::string accuracy_note(const Analysis& analysis) {
  if (analysis.exact) return "";
  const auto in_percent = [](double share) { return std::max(100 * rounded_up(share, 1000), 0.1); };
  return fmt::format(
      "These are estimates. 19 times in 20, a chance is within {:.1f} points, and the number of "
      "fleets within {:.1f}%.\n",
      in_percent(analysis.margin), in_percent(analysis.fleets_margin));
}

std::string with_shares(std::span<const general::Cell> cells,
                        const general::PerCell<double>& shares,
                        const reading::BoardLabels& labels) {
  std::vector<std::string> parts;
  for (const general::Cell cell : cells) {
    parts.push_back(fmt::format("{} ({}%)", labels.name(cell), percent(shares[cell], 1)));
  }
  return fmt::format("{}", fmt::join(parts, labels.has_short_names() ? ", " : "; "));
}

std::string doubt_note(const general::Position& position, const reading::BoardLabels& labels,
                       const Analysis& analysis) {
  const std::vector<general::Cell> hits = doubtful_hits(position, analysis);
  if (hits.empty()) return "";
  general::PerCell<double> sunk;
  for (const general::Cell hit : hits) sunk[hit] = 1 - analysis.chances[hit];
  return "A hit marked x? may be a sunk ship's: " + with_shares(hits, sunk, labels) + ".\n";
}

/// Where the cell is, for a sheet that lacks some labels and so may not be read as ours.
std::string place_on_sheet(general::Cell cell, const reading::BoardLabels& labels) {
  if ((labels.typed_columns && labels.typed_rows) || !labels.has_short_names()) return "";
  std::vector<std::string> parts;
  if (!labels.columns().reversed) parts.push_back(fmt::format("column {}", cell.column() + 1));
  if (!labels.rows().reversed) parts.push_back(fmt::format("row {}", cell.row() + 1));
  return fmt::format(": {}, counting from 1", fmt::join(parts, ", "));
}

std::string shot_advice(const general::Position& position, const reading::BoardLabels& labels,
                        const Analysis& analysis) {
  const general::PerCell<double>& chances = analysis.chances;
  const general::Cell shot = analysis.shots.front();
  general::Cell likeliest = shot;
  for (const general::Cell cell : position.open()) {
    if (chances[cell] > chances[likeliest]) likeliest = cell;
  }
  std::string text = fmt::format("{} ({}%){}.\n", painted("Shoot at " + labels.name(shot), "1"),
                                 percent(chances[shot], 1), place_on_sheet(shot, labels));
  if (likeliest != shot) {
    text += "The likeliest cell is " + with_shares({&likeliest, 1}, chances, labels) + ".\n";
  }
  return text;
}

std::string salvo_advice(const reading::BoardLabels& labels, const Analysis& analysis) {
  const std::string lead =
      analysis.stands ? "The salvo still needs the answers for"
                      : fmt::format("Fire {} at", counted(std::ssize(analysis.shots), "shot"));
  return painted(lead + ' ' + with_shares(analysis.shots, analysis.chances, labels), "1") + ".\n";
}

}  // namespace

Analysis analyse(const general::Position& position, const Adviser& adviser, general::Solver& solver,
                 std::span<const general::Cell> standing) {
  Analysis analysis = figures_of(position, solver);
  if (analysis.fleets == 0) {
    analysis.remark = analysis.exact
                          ? why_no_fleet_fits(position)
                          : problem("the search found none in its time, though one may exist");
  } else if (position.all_sunk()) {
    analysis.remark = problem("the whole fleet is sunk");
  } else if (!standing.empty()) {
    analysis.shots.assign(standing.begin(), standing.end());
    analysis.stands = true;
  } else {
    // A fixed seed gives the same advice each time.
    analysis.shots =
        general::Engine({.level = adviser.level, .seed = 0}).choose_shots(position, adviser.shots);
  }
  return analysis;
}

OrderedJson analysis_json(const general::Position& position, const Analysis& analysis) {
  OrderedJson cells = OrderedJson::array();
  for (const general::Cell cell : position.rules().cells()) {
    cells.push_back(analysis.exact ? OrderedJson(analysis.counts.cells[cell])
                                   : estimated_count(analysis.chances[cell] * analysis.fleets));
  }
  OrderedJson result{{"fleets", analysis.exact ? OrderedJson(analysis.counts.fleets)
                                               : estimated_count(analysis.fleets)},
                     {"cells", cells},
                     {"best", nullptr}};
  if (analysis.shots.empty()) {
    result["reason"] = analysis.remark.text;
  } else {
    result["best"] = to_string(analysis.shots.front());
  }
  result["exact"] = analysis.exact;
  if (!analysis.exact) {
    result["margin"] = rounded_up(analysis.margin, 1e5);
    result["fleets_margin"] = rounded_up(analysis.fleets_margin, 1e5);
  }
  if (position.rules().turn() == Turn::salvo) result["salvo"] = protocol_names(analysis.shots);
  if (const auto hits = doubtful_hits(position, analysis); !hits.empty()) {
    result["doubtful"] = protocol_names(hits);
  }
  return result;
}

std::string analysis_text(const general::Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis) {
  if (analysis.shots.empty()) {
    const Voice voice{Voice::english().pattern, [&](Coordinates cell) {
                        return labels.name(general::Cell(cell.column, cell.row));
                      }};
    return heat_map(position, std::nullopt, {}, labels) +
           (analysis.fleets == 0 ? "No fleet fits: " : "Nothing is left to shoot: ") +
           voice.say(analysis.remark) + ".\n";
  }
  general::CellSet chosen;
  for (const general::Cell shot : analysis.shots) chosen.insert(shot);
  const bool salvo = position.rules().turn() == Turn::salvo;
  return heat_map(position, analysis.chances, chosen, labels) +
         fmt::format("{}. Afloat: {}. Numbers are the chance of a hit, in percent.\n",
                     fleets_that_fit(analysis), ships_afloat(position, analysis)) +
         accuracy_note(analysis) + doubt_note(position, labels, analysis) +
         (salvo ? salvo_advice(labels, analysis) : shot_advice(position, labels, analysis));
}

}  // namespace seabattle::cli
