#include "rules/reading/meanings.h"

#include <algorithm>

#include "base/text.h"

namespace seabattle::reading {
namespace {

/// One of the marks that a board has.
struct UsedMark {
  Mark mark;
  general::CellSet cells;
  std::optional<Meaning> meaning;
};

using UsedMarks = std::vector<UsedMark>;

/// Commonest first.
UsedMarks marks_used_in(const Grid& grid, const RuleSet& rules) {
  UsedMarks used;
  for (const general::Cell cell : rules.cells()) {
    const Mark& mark = grid.cells[rules.number_of(cell)];
    auto entry = std::ranges::find(used, mark, &UsedMark::mark);
    if (entry == used.end()) entry = used.insert(entry, {mark});
    entry->cells.insert(cell);
    for (; entry != used.begin() && entry[-1].cells.size() < entry->cells.size(); --entry) {
      std::swap(entry[-1], *entry);
    }
  }
  return used;
}

general::CellSet cells_meaning(const UsedMarks& used, Meaning meaning) {
  general::CellSet cells;
  for (const UsedMark& each : used) {
    if (each.meaning == meaning) cells |= each.cells;
  }
  return cells;
}

Mark standard_mark(Meaning meaning) {
  return {static_cast<char32_t>(kStandardMarks[static_cast<std::size_t>(meaning)])};
}

bool is_standard(const UsedMark& used) {
  return used.meaning && lower_case(without_lookalikes(used.mark)) == standard_mark(*used.meaning);
}

void give_usual_meanings(UsedMarks& used, const MarkKey& legend) {
  for (UsedMark& each : used) {
    each.meaning = legend.find(each.mark);
    if (!each.meaning) each.meaning = usual_meaning(each.mark);
  }
  // On paper a miss is a dot, and on a keyboard 0 is beside o.
  const bool has_empty = std::ranges::find(used, Mark(), &UsedMark::mark) != used.end();
  for (UsedMark& each : used) {
    if (each.mark.size() != 1 || legend.find(each.mark)) continue;
    const bool dot = has_empty && is_among(each.mark.front(), U".·∙⋅");
    const bool zero = each.mark == U"0" && cells_meaning(used, Meaning::unknown) != each.cells;
    if ((dot || zero) && cells_meaning(used, Meaning::miss).empty()) each.meaning = Meaning::miss;
  }
}

Phrase::Argument named(const Mark& mark) {
  if (mark.empty()) return phrase("an empty cell");
  return in_quotes(encode_utf8(mark), 12);
}

Phrase named(Meaning meaning) {
  const std::array names{phrase("unknown"), phrase("miss"), phrase("hit"), phrase("sunk")};
  return names[static_cast<std::size_t>(meaning)];
}

/// A value for `--marks` that fits the board: the best guess, for its author to correct.
std::string likely_key(const UsedMarks& used) {
  std::array<std::optional<Mark>, 4> slots;
  UsedMarks rest = used;
  const auto place_if = [&](const auto& deserves) {
    std::erase_if(rest, [&](const UsedMark& each) {
      if (!each.meaning || !deserves(each)) return false;
      std::optional<Mark>& slot = slots[static_cast<std::size_t>(*each.meaning)];
      if (slot) return false;
      slot = each.mark;
      return true;
    });
  };
  place_if([](const UsedMark& each) { return each.mark == U"x" || each.mark == U"o"; });
  place_if([](const UsedMark& /*each*/) { return true; });
  // Numbers are mostly given out in order.
  const auto is_number = [](const UsedMark& each) {
    return !each.mark.empty() && is_digit(each.mark.back());
  };
  if (std::ranges::all_of(rest, is_number)) std::ranges::sort(rest, {}, &UsedMark::mark);
  for (const UsedMark& each : rest) {
    const auto from = static_cast<std::ptrdiff_t>(each.meaning.value_or(Meaning::unknown));
    const auto vacant = std::find(slots.begin() + from, slots.end(), std::nullopt);
    if (vacant != slots.end()) *vacant = each.mark;
  }

  const bool single =
      std::ranges::all_of(slots, [](const auto& slot) { return !slot || slot->size() == 1; });
  std::u32string key;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (i > 0 && !single) key += U',';
    key += slots[i].value_or(standard_mark(static_cast<Meaning>(i)));
  }
  return printable(encode_utf8(key));
}

BoardProblem doubt(const Grid& grid, const UsedMarks& used, const UsedMark& about,
                   const Problem& cause) {
  constexpr std::size_t kMostListed = 8;
  Phrase::Argument list = named(used.front().mark);
  for (std::size_t i = 1; i < std::min(used.size(), kMostListed); ++i) {
    list = phrase("%1, %2", list, named(used[i].mark));
  }
  BoardProblem doubtful = at_line(grid.line_of_row[about.cells.first().row()], cause);
  doubtful.advice = phrase(
      "The board has %1. Give its marks for unknown, miss, hit and sunk, in that order, as in "
      "--marks '%2'.",
      list, likely_key(used));
  return doubtful;
}

Problem no_mark(const UsedMark& used) {
  return problem("%1 is not a mark; use . unknown, o miss, x hit, # sunk", named(used.mark));
}

/// Why two marks with the same usual meaning may not both have it. `rarer` is not the commoner.
std::optional<Problem> clash(const UsedMark& commoner, const UsedMark& rarer,
                             const UsedMarks& used) {
  const Mark first = without_lookalikes(commoner.mark);
  const Mark second = without_lookalikes(rarer.mark);
  if (first == second) return std::nullopt;
  if (lower_case(first) == lower_case(second)) {
    // A capital can stand for nothing else once every meaning has a mark.
    const std::array all{Meaning::unknown, Meaning::miss, Meaning::hit, Meaning::sunk};
    const auto is_absent = [&](Meaning meaning) { return cells_meaning(used, meaning).empty(); };
    if (std::ranges::none_of(all, is_absent)) return std::nullopt;
  } else if (is_standard(commoner) && !rarer.mark.empty() && rarer.cells.size() == 1) {
    return no_mark(rarer);
  }
  return problem("%1 and %2 may both mean %3, or may not", named(commoner.mark), named(rarer.mark),
                 named(*rarer.meaning));
}

std::optional<BoardProblem> doubt_of_custom(const Grid& grid, const UsedMarks& used,
                                            const RuleSet& rules) {
  for (const UsedMark& each : used) {
    if (!each.meaning) return doubt(grid, used, each, no_mark(each));
  }
  for (auto rarer = used.begin(); rarer != used.end(); ++rarer) {
    for (auto commoner = used.begin(); commoner != rarer; ++commoner) {
      if (commoner->meaning != rarer->meaning) continue;
      if (const auto cause = clash(*commoner, *rarer, used))
        return doubt(grid, used, *rarer, *cause);
    }
  }
  const general::CellSet ships =
      cells_meaning(used, Meaning::hit) | cells_meaning(used, Meaning::sunk);
  const general::CellSet water = cells_meaning(used, Meaning::miss);
  const bool possible =
      ships.size() <= rules.ship_cells() && (rules.cells() - water).size() >= rules.ship_cells();
  if (possible || std::ranges::all_of(used, is_standard)) return std::nullopt;
  return doubt(grid, used, used.front(),
               problem("no fleet fits if the marks mean what they usually do"));
}

std::optional<Phrase> assumption_in(const UsedMarks& used) {
  // A board of nothing but misses more likely has "O" for water that nobody has fired at.
  const bool has_unknown = !cells_meaning(used, Meaning::unknown).empty();
  if (has_unknown && std::ranges::all_of(used, is_standard)) return std::nullopt;
  std::optional<Phrase> list;
  for (const UsedMark& each : used) {
    const Phrase reading = phrase("%1 as %2", named(each.mark), named(*each.meaning));
    list = list ? phrase("%1, %2", *list, reading) : reading;
  }
  return phrase("Read %1.", *list);
}

/// Where ships are crowded, water need not be the commonest mark, and there may be none.
general::CellSet water_in(const UsedMarks& used, const RuleSet& rules) {
  const int water = rules.cell_count() - rules.ship_cells();
  if (water > rules.ship_cells()) return used.front().cells;
  if (water == 0) return {};
  auto found = std::ranges::find_if(
      used, [](const UsedMark& each) { return usual_meaning(each.mark) == Meaning::unknown; });
  if (found == used.end()) {
    found = std::ranges::find(used, water, [](const UsedMark& each) { return each.cells.size(); });
  }
  return (found == used.end() ? used.front() : *found).cells;
}

Result<general::Fleet> lettered_fleet(const Grid& grid, const general::CellSet& water,
                                      const RuleSet& rules) {
  std::string marks(rules.cell_count(), '0');
  for (const general::Cell cell : rules.cells() - water) {
    const Mark& mark = grid.cells[rules.number_of(cell)];
    const std::string letter = encode_utf8(lower_case(mark));
    const char last = ship_letter(rules.ship_count() - 1);
    if (letter.size() != 1 || letter[0] < 'a' || letter[0] > last) {
      return problem("%1 at %2 is no ship's letter; under these rules the ships are a to %3",
                     named(mark), cell, std::string{last});
    }
    marks[rules.number_of(cell)] = letter[0];
  }
  return general::Fleet::from_marks(rules, marks);
}

}  // namespace

Result<TypedPosition, BoardProblem> position_in(const Grid& grid, const MarkKey& given,
                                                const MarkKey& legend, const RuleSet& rules) {
  UsedMarks used = marks_used_in(grid, rules);
  if (given.empty()) {
    give_usual_meanings(used, legend);
    if (std::optional<BoardProblem> doubtful = doubt_of_custom(grid, used, rules)) return *doubtful;
  } else {
    for (UsedMark& each : used) {
      each.meaning = given.find(each.mark);
      if (!each.meaning && each.mark.empty()) each.meaning = Meaning::unknown;
    }
    const auto stray =
        std::ranges::find_if(used, [](const UsedMark& each) { return !each.meaning; });
    if (stray != used.end()) {
      return doubt(grid, used, *stray,
                   problem("%1 is not among the marks given", named(stray->mark)));
    }
  }
  const general::Position position(rules, cells_meaning(used, Meaning::miss),
                                   cells_meaning(used, Meaning::hit),
                                   cells_meaning(used, Meaning::sunk));
  return TypedPosition{position, grid.labels, given.empty() ? assumption_in(used) : std::nullopt};
}

Result<general::Fleet, BoardProblem> fleet_in(const Grid& grid, const RuleSet& rules) {
  const UsedMarks used = marks_used_in(grid, rules);
  // In a fleet of our own digits, anything else is a slip.
  if (used.size() > 2 && used[0].mark == U"0" && used[1].mark == U"1" && !rules.needs_letters()) {
    return at_line(
        grid.line_of_row[used[2].cells.first().row()],
        problem("%1 is not a mark; a fleet has 1 for a ship and 0 for water", named(used[2].mark)));
  }
  const general::CellSet water = water_in(used, rules);
  const Result<general::Fleet> fleet =
      rules.needs_letters() ? lettered_fleet(grid, water, rules)
                            : general::Fleet::from_cells(rules, rules.cells() - water);
  if (!fleet) return at_line(std::ranges::min(grid.line_of_row), fleet.error());
  return *fleet;
}

}  // namespace seabattle::reading
