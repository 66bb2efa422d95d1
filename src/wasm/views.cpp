#include "wasm/views.h"

#include <algorithm>

#include "base/percent.h"

namespace seabattle::wasm {
namespace {

Json cells_view(general::CellSet cells) {
  Json list = Json::array();
  for (const general::Cell cell : cells) list.push_back(cell.index());
  return list;
}

Json ship_view(general::Ship ship) {
  Json view;
  view["origin"] = ship.origin().index();
  view["length"] = ship.length();
  view["down"] = ship.direction() == Direction::down;
  return view;
}

Json heat_view(const play::FieldState& field) {
  Json list = Json::array();
  if (!field.heat) return list;
  const float highest = std::ranges::max(*field.heat);
  const general::CellSet with_figures = field.with_figures();
  for (const general::Cell cell : general::CellSet::all()) {
    const float chance = (*field.heat)[cell];
    if (chance <= 0) continue;
    Json& spot = list.emplace_back();
    spot["cell"] = cell.index();
    spot["shade"] = static_cast<int>(100 * chance / highest);
    spot["figure"] = with_figures.contains(cell) ? percent(chance) : "";
    spot["framed"] = field.likeliest.contains(cell) || field.advised == cell;
  }
  return list;
}

void add_ships(const play::FieldState& field, Json& view) {
  view["ships"] = view["wrecks"] = view["list"] = Json::array();
  for (const general::Ship ship : field.ships) {
    if (!field.shots.sunk().contains(ship.cells())) view["ships"].push_back(ship_view(ship));
  }
  for (const general::Ship wreck : field.wrecks()) view["wrecks"].push_back(ship_view(wreck));
  view["hand"] = field.in_hand ? ship_view(*field.in_hand) : Json();
  view["handFits"] = field.hand_fits;
  for (int length = kLongestShip; length >= 1; --length) {
    const int all = general::ShipCounts::full_fleet()[length];
    for (int i = 0; i < all; ++i) {
      Json& token = view["list"].emplace_back();
      token["length"] = length;
      token["present"] = i >= all - field.listed[length];
    }
  }
}

void add_words(const play::FieldState& field, Json& view) {
  const Voice voice = field.labels.voice(page_language());
  for (int i = 0; i < kBoardSize; ++i) {
    view["columns"].push_back(field.labels.column(i, page_language()));
    view["rows"].push_back(field.labels.row(i, page_language()));
  }
  for (const general::Cell cell : general::CellSet::all()) {
    view["names"].push_back(voice.cell({cell.column(), cell.row()}));
    view["descriptions"].push_back(voice.say(play::describe(field, cell)));
  }
  view["shipsLeft"] = voice.say(play::ships_left(field));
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

Json cell_view(std::optional<general::Cell> cell) { return cell ? Json(cell->index()) : Json(); }

Json field_view(const play::FieldState& field) {
  Json view;
  add_ships(field, view);
  add_words(field, view);
  view["open"] = cells_view(field.shots.open());
  view["misses"] = cells_view(field.shots.misses());
  view["hits"] = cells_view(field.shots.hits() | field.shots.sunk());
  view["water"] = cells_view(field.water());
  view["notes"] = cells_view(field.notes);
  view["wasted"] = cells_view(field.wasted);
  view["conflicts"] = cells_view(field.conflicts);
  view["lastShot"] = cell_view(field.last_shot);
  view["shotInFlight"] = cell_view(field.shot_in_flight);
  view["heat"] = heat_view(field);
  view["inPlay"] = field.in_play;
  return view;
}

}  // namespace seabattle::wasm
