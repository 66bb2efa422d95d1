#include "wasm/views.h"

#include <algorithm>

#include "base/percent.h"
#include "play/field_wording.h"

namespace seabattle::wasm {
namespace {

Json cells_view(const general::CellSet& cells, const RuleSet& board) {
  Json list = Json::array();
  for (const general::Cell cell : cells) list.push_back(board.number_of(cell));
  return list;
}

Json ship_view(general::Ship ship, const RuleSet& board) {
  Json view;
  view["origin"] = board.number_of(ship.origin());
  view["length"] = ship.length();
  view["down"] = ship.direction() == Direction::down;
  return view;
}

Json heat_view(const play::FieldState& field) {
  Json list = Json::array();
  if (!field.heat) return list;
  const float highest = std::ranges::max(*field.heat);
  const general::CellSet with_figures = field.with_figures();
  for (const general::Cell cell : field.rules().cells()) {
    const float chance = (*field.heat)[cell];
    if (chance <= 0 && !field.advised.contains(cell)) continue;
    Json& spot = list.emplace_back();
    spot["cell"] = field.rules().number_of(cell);
    spot["shade"] = chance > 0 ? static_cast<int>(100 * chance / highest) : 0;
    spot["figure"] = with_figures.contains(cell) ? percent(chance) : "";
    spot["framed"] = field.likeliest.contains(cell) || field.advised.contains(cell);
  }
  return list;
}

std::string letter_text(std::optional<int> number) {
  return number ? std::string(1, ship_letter(*number)) : "";
}

/// A ship's letter stands at its stern, and at each hit.
Json letters_view(const play::FieldState& field) {
  general::CellSet cells = field.shots.struck();
  for (const general::Ship ship : field.ships) cells.insert(ship.origin());
  Json list = Json::array();
  for (const general::Cell cell : cells) {
    const std::optional<int> number = field.ship_number(cell);
    if (!number) continue;
    Json& view = list.emplace_back();
    view["cell"] = field.rules().number_of(cell);
    view["letter"] = letter_text(number);
  }
  return list;
}

void add_ships(const play::FieldState& field, Json& view) {
  const RuleSet& board = field.rules();
  const general::CellSet sunk = field.sunk();
  view["ships"] = view["wrecks"] = view["list"] = Json::array();
  for (const general::Ship ship : field.ships) {
    if (!sunk.contains(ship.cells())) view["ships"].push_back(ship_view(ship, board));
  }
  for (const general::Ship wreck : field.wrecks()) {
    view["wrecks"].push_back(ship_view(wreck, board));
  }
  view["hand"] = field.in_hand ? ship_view(*field.in_hand, board) : Json();
  view["handFits"] = field.hand_fits;
  view["letters"] = letters_view(field);
  for (const play::ListedShip& ship : field.list()) {
    Json& token = view["list"].emplace_back();
    token["length"] = ship.length;
    token["letter"] = letter_text(ship.number);
    token["present"] = ship.present;
  }
}

void add_words(const play::FieldState& field, Json& view) {
  const RuleSet& board = field.rules();
  const Voice voice = field.labels.voice(page_language());
  for (int column = 0; column < board.width(); ++column) {
    view["columns"].push_back(field.labels.column(column, page_language()));
  }
  for (int row = 0; row < board.height(); ++row) {
    view["rows"].push_back(field.labels.row(row, page_language()));
  }
  for (const general::Cell cell : board.cells()) {
    view["names"].push_back(voice.cell({cell.column(), cell.row()}));
    view["descriptions"].push_back(voice.say(play::describe(field, cell)));
  }
  view["shipsLeft"] = voice.say(play::ships_left(field));
  // The page's list of ships has no mark for one that sank without telling its length.
  const Phrase note = play::field_note(field);
  const bool list_says_all = field.unlisted_kills() == 0;
  view["caveat"] = voice.say(list_says_all ? note : joined({play::ships_left(field), ". ", note}));
}

}  // namespace

std::string say(const Phrase& phrase, const play::Labels& labels) {
  return labels.voice(page_language()).say(phrase);
}

Json say_each(const std::vector<Phrase>& phrases) {
  const Voice voice = play::Labels().voice(page_language());
  Json texts = Json::array();
  for (const Phrase& phrase : phrases) texts.push_back(voice.say(phrase));
  return texts;
}

Json cell_view(std::optional<general::Cell> cell, const RuleSet& board) {
  return cell ? Json(board.number_of(*cell)) : Json();
}

Json field_view(const play::FieldState& field) {
  Json view;
  add_ships(field, view);
  add_words(field, view);
  const auto add = [&](const char* name, const general::CellSet& cells) {
    view[name] = cells_view(cells, field.rules());
  };
  add("open", field.shots.open());
  add("misses", field.shots.misses());
  add("hits", field.shots.struck());
  add("wreckage", field.wreckage());
  add("doubtful", field.doubtful());
  add("water", field.water());
  add("notes", field.notes);
  add("wasted", field.wasted);
  add("conflicts", field.conflicts);
  add("lastShots", field.last_shots);
  add("aimed", field.aimed);
  add("inFlight", field.in_flight);
  view["heat"] = heat_view(field);
  view["inPlay"] = field.in_play;
  return view;
}

}  // namespace seabattle::wasm
