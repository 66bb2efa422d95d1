#include "cli/output/boards.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/percent.h"
#include "base/text.h"
#include "cli/output/terminal.h"

namespace seabattle::cli {
namespace {

/// Nothing for a cell that was not fired at.
std::optional<std::string> shot_mark(const general::Position& position, general::Cell cell) {
  if (position.sunk().contains(cell)) return painted("#", "1;31");
  if (position.hits().contains(cell)) return painted("x", "1;33");
  if (position.misses().contains(cell)) return painted("o", "34");
  return std::nullopt;
}

std::string field_row(const Record& record, Side owner, int row) {
  std::string text = std::to_string(row);
  for (const general::Cell cell : general::CellSet::row(row)) {
    const bool ship = record.fleets[owner] && record.fleets[owner]->cells().contains(cell);
    text += " " + shot_mark(record.game.view(owner.other()), cell)
                      .value_or(ship ? painted("S", "1;32") : painted(".", "2"));
  }
  return text;
}

std::string heat_cell(double chance, double highest, bool chosen) {
  constexpr std::array kRamp{255, 230, 229, 228, 227, 220, 214, 208, 202};
  const std::string number = percent(chance);
  const std::string text =
      chosen ? fmt::format("{:>5}", "[" + number + "]") : fmt::format("{:>4} ", number);
  const auto shade = std::lround(chance / highest * (kRamp.size() - 1));
  return painted(text, fmt::format("38;5;16;48;5;{}{}", kRamp.at(shade), chosen ? ";1" : ""));
}

std::string right_aligned(const reading::Mark& label, std::size_t width) {
  return std::string(width - label.size(), ' ') + encode_utf8(label);
}

}  // namespace

std::string final_boards(const Record& record) {
  const auto title = [&](Side side) { return printable(record.players[side], 22); };
  constexpr std::string_view kColumns = "  A B C D E F G H I J";
  std::string text =
      fmt::format("  {:<25}  {}\n{:<27}{}\n", title(Side(0)), title(Side(1)), kColumns, kColumns);
  for (int row = 0; row < kBoardSize; ++row) {
    text += field_row(record, Side(0), row) + "      " + field_row(record, Side(1), row) + "\n";
  }
  return text + "  S ship   x hit   # sunk   o miss\n";
}

std::string verdict(const Record& record) {
  const std::string_view reason = kReasonNames[record.reason];
  if (!record.winner) return fmt::format("Nobody wins ({}).\n", reason) + indented(record.detail);
  const Side winner = *record.winner;
  const std::string headline = painted(printable(record.players[winner]) + " wins", "1");
  const std::string loser = printable(record.players[winner.other()]);
  if (record.reason == Reason::sunk) {
    const int misses = record.game.misses(winner);
    const int afloat = record.game.view(winner.other()).afloat().total();
    return fmt::format("{}: it sank the fleet of {} with {} {}, and has {} afloat.\n", headline,
                       loser, misses, misses == 1 ? "miss" : "misses", counted(afloat, "ship"));
  }
  return fmt::format("{}: {} forfeits ({}).\n", headline, loser, reason) + indented(record.detail);
}

std::string heat_map(const general::Position& position, const general::PerCell<double>& chances,
                     std::optional<general::Cell> chosen, const reading::BoardLabels& labels) {
  double highest = 0;
  for (const general::Cell cell : position.open()) highest = std::max(highest, chances[cell]);
  const reading::Axis across = labels.columns();
  const reading::Axis down = labels.rows();
  const std::size_t margin = down.labels.back().size();
  std::string text(margin - 1, ' ');
  for (int column = 0; column < kBoardSize; ++column)
    text += right_aligned(across.labels[across.flip(column)], 5);
  text += '\n';
  for (int row = 0; row < kBoardSize; ++row) {
    text += right_aligned(down.labels[down.flip(row)], margin);
    for (int column = 0; column < kBoardSize; ++column) {
      const general::Cell cell(across.flip(column), down.flip(row));
      const std::optional<std::string> mark = shot_mark(position, cell);
      if (mark || chances[cell] <= 0) {
        text += "   " + mark.value_or(painted(".", "2")) + " ";
      } else {
        text += heat_cell(chances[cell], highest, cell == chosen);
      }
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

}  // namespace seabattle::cli
