#include "cli/output/boards.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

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

/// Where a ship's letter is `o`, a miss needs another mark.
std::string miss_among_letters(const RuleSet& rules) {
  return ship_letter(rules.ship_count() - 1) < 'o' ? "o" : "*";
}

char capital(char letter) { return static_cast<char>(letter - 'a' + 'A'); }

std::string field_cell(const Record& record, Side owner, general::Cell cell) {
  const RuleSet& rules = record.game.rules();
  const general::Position& known = record.game.view(owner.other());
  const std::optional<general::Fleet>& fleet = record.fleets[owner];
  const bool ship = fleet && fleet->cells().contains(cell);
  if (rules.needs_letters() && ship) {
    const auto found =
        std::ranges::find_if(fleet->ships(), [cell](auto each) { return each.covers(cell); });
    const char letter = ship_letter(static_cast<int>(found - fleet->ships().begin()));
    if (!known.fired().contains(cell)) return painted(std::string{letter}, "1;32");
    const bool sunk = known.fired().contains(found->cells());
    return painted(std::string{capital(letter)}, sunk ? "1;31" : "1;33");
  }
  if (rules.needs_letters() && known.misses().contains(cell))
    return painted(miss_among_letters(rules), "34");
  return shot_mark(known, cell).value_or(ship ? painted("S", "1;32") : painted(".", "2"));
}

std::string field_legend(const Record& record) {
  const RuleSet& rules = record.game.rules();
  if (!rules.needs_letters()) return "S ship   x hit   # sunk   o miss";
  const char last = ship_letter(rules.ship_count() - 1);
  const std::string letters =
      last == 'a' ? "a ship   A hit" : fmt::format("a-{} ships   A-{} hit", last, capital(last));
  const bool both_shown = record.fleets[Side(0)] && record.fleets[Side(1)];
  return letters + (both_shown ? "   " : "   x hit   # sunk   ") + miss_among_letters(rules) +
         " miss";
}

/// The letter of each cell's ship, where that is known and a grid alone would not show it.
general::PerCell<char> known_letters(const general::Position& position) {
  const RuleSet& rules = position.rules();
  general::PerCell<char> letters;
  if (!rules.needs_letters()) return letters;
  std::vector<general::Ship> wrecks = position.wrecks();
  for (int number = 0; number < rules.ship_count(); ++number) {
    general::CellSet cells = position.told_cells(number) & position.struck();
    const auto wreck = std::ranges::find_if(wrecks, [&](general::Ship ship) {
      return ship.length() == rules.ships()[number] &&
             (rules.tell() != Tell::ship || ship.cells().meets(cells));
    });
    if (wreck != wrecks.end()) {
      cells |= wreck->cells();
      wrecks.erase(wreck);
    }
    for (const general::Cell cell : cells) letters[cell] = ship_letter(number);
  }
  return letters;
}

/// Five characters wide, as every cell of a map is.
std::string mark_cell(const std::string& mark, char note = 0) {
  return "   " + mark + (note == 0 ? ' ' : note);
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

std::string labelled_map(const reading::BoardLabels& labels,
                         const std::function<std::string(general::Cell)>& drawn) {
  const reading::Axis across = labels.columns();
  const reading::Axis down = labels.rows();
  std::size_t margin = 1;
  for (const reading::Mark& label : down.labels) margin = std::max(margin, label.size());
  std::string text(margin - 1, ' ');
  for (int column = 0; column < across.size(); ++column)
    text += right_aligned(across.labels[across.flip(column)], 5);
  text += '\n';
  for (int row = 0; row < down.size(); ++row) {
    text += right_aligned(down.labels[down.flip(row)], margin);
    for (int column = 0; column < across.size(); ++column)
      text += drawn({across.flip(column), down.flip(row)});
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

}  // namespace

std::string final_boards(const Record& record) {
  constexpr int kLongestName = 22;
  const RuleSet& rules = record.game.rules();
  const int margin = rules.height() > 10 ? 2 : 1;
  const int field = margin + (2 * rules.width());
  const std::string gap(std::max(6, kLongestName + 5 - field), ' ');
  const std::string indent(margin + 1, ' ');

  const auto title = [&](Side side) { return printable(record.players[side], kLongestName); };
  std::string text =
      fmt::format("{}{:<{}}{}\n", indent, title(Side(0)), field + gap.size(), title(Side(1)));
  std::string columns(margin, ' ');
  for (int column = 0; column < rules.width(); ++column)
    columns += {' ', static_cast<char>('A' + column)};
  text += columns + gap + columns + '\n';
  for (int row = 0; row < rules.height(); ++row) {
    for (const Side owner : {Side(0), Side(1)}) {
      text += fmt::format("{:>{}}", row, margin);
      for (int column = 0; column < rules.width(); ++column)
        text += ' ' + field_cell(record, owner, {column, row});
      text += owner == Side(0) ? gap : "\n";
    }
  }
  return text + indent + field_legend(record) + '\n';
}

std::string verdict(const Record& record) {
  const std::string_view reason = kReasonNames[record.reason];
  if (!record.winner) return fmt::format("Nobody wins ({}).\n", reason) + indented(record.detail);
  const Side winner = *record.winner;
  const std::string headline = painted(printable(record.players[winner]) + " wins", "1");
  const std::string loser = printable(record.players[winner.other()]);
  if (record.reason == Reason::sunk) {
    const int misses = record.game.misses(winner);
    const int afloat = record.game.view(winner.other()).ships_afloat();
    return fmt::format("{}: it sank the fleet of {} with {} {}, and has {} afloat.\n", headline,
                       loser, misses, misses == 1 ? "miss" : "misses", counted(afloat, "ship"));
  }
  return fmt::format("{}: {} forfeits ({}).\n", headline, loser, reason) + indented(record.detail);
}

std::string heat_map(const general::Position& position,
                     const std::optional<general::PerCell<double>>& chances,
                     const general::CellSet& chosen, const reading::BoardLabels& labels) {
  const general::PerCell<double> chance = chances.value_or(general::PerCell<double>());
  double highest = 0;
  for (const general::Cell cell : position.unfired()) highest = std::max(highest, chance[cell]);
  const general::PerCell<char> letters = known_letters(position);
  return labelled_map(labels, [&](general::Cell cell) {
    if (chances && position.hits().contains(cell) && chance[cell] < 1) {
      if (chance[cell] > 0) return mark_cell(painted("x", "1;33"), '?');
      return mark_cell(painted("#", "1;31"), letters[cell]);
    }
    if (const auto mark = shot_mark(position, cell)) return mark_cell(*mark, letters[cell]);
    if (chance[cell] > 0) return heat_cell(chance[cell], highest, chosen.contains(cell));
    // A salvo may have more shots than there are cells that can hit.
    return chosen.contains(cell) ? std::string("  [.]") : mark_cell(painted(".", "2"));
  });
}

std::string fleet_map(const general::Fleet& fleet, const reading::BoardLabels& labels) {
  const std::string marks = fleet.marks();
  return labelled_map(labels, [&](general::Cell cell) {
    const char mark = marks[fleet.rules().number_of(cell)];
    if (mark == '0') return mark_cell(painted(".", "2"));
    return mark_cell(painted(std::string{mark == '1' ? '#' : mark}, "1;31"));
  });
}

}  // namespace seabattle::cli
