#include "saves/document.h"

#include "rules/general/game.h"
#include "rules/general/packing.h"

namespace seabattle::saves {
namespace {

constexpr int kClassicFormat = 1;
constexpr int kRulesFormat = 2;
constexpr int kMostWins = 1'000'000;

/// A name that was cut to its limit may hold half an emoji. Format 1 has that as an escape such
/// as \ud83d, which JSON's parsers need not take.
std::string without_half_characters(std::string_view text) {
  constexpr std::size_t kEscapeLength = 6;
  const auto escapes = [](std::string_view rest, std::string_view second_digits) {
    return rest.size() >= kEscapeLength && rest.starts_with("\\ud") &&
           second_digits.find(rest[3]) != std::string_view::npos;
  };
  std::string whole;
  while (!text.empty()) {
    if (escapes(text, "89ab") && !escapes(text.substr(kEscapeLength), "cdef")) {
      text.remove_prefix(kEscapeLength);
      continue;
    }

    const std::string_view next = text.substr(0, text.starts_with('\\') ? 2 : 1);
    whole += next;
    text.remove_prefix(next.size());
  }
  return whole;
}

general::CellSet read_cell_set(const JsonField& names, const RuleSet& rules) {
  general::CellSet cells;
  for (const general::Cell cell : read_shots(names, rules)) cells.insert(cell);
  return cells;
}

/// Format 1 has only the ships' cells. Format 2 has each ship's two ends, in the ships' order.
Json ship_list(std::span<const general::Ship> ships, const RuleSet& rules) {
  general::CellSet cells;
  Json ends = Json::array();
  for (const general::Ship ship : ships) {
    cells |= ship.cells();
    ends.push_back(cell_names(std::array{ship.origin(), ship.tail()}));
  }
  return rules.is_classic() ? cell_names(cells) : ends;
}

std::vector<general::Ship> read_classic_ships(const JsonField& names) {
  Result<std::vector<general::Ship>> ships = find_ships({}, read_cell_set(names, {}));
  if (ships) return *std::move(ships);
  names.refuse(ships.error());
  return {};
}

std::vector<general::Ship> read_ship_list(const JsonField& list, const RuleSet& rules) {
  if (rules.is_classic()) return read_classic_ships(list);
  std::vector<general::Ship> ships;
  general::ShipCounts left = rules.full_fleet();
  general::CellSet taken;
  list.for_each([&](const JsonField& item) {
    const std::vector<general::Cell> ends = read_shots(item, rules);
    const auto ship = ends.size() == 2 ? general::Ship::between(ends[0], ends[1]) : std::nullopt;
    const bool fits = ship && left[ship->length()] > 0 && !taken.meets(ship->cells());
    item.require(fits, PhraseKind("\"%1\" has a wrong value"));
    if (!fits) return;
    ships.push_back(*ship);
    --left[ship->length()];
    taken |= rules.zone(ship->cells());
  });
  return ships;
}

}  // namespace

Result<Document, Unreadable> parse_document(std::string_view text) {
  constexpr int kDeepestNesting = 1024;
  Result<Json> object = parse_json(without_half_characters(text), kDeepestNesting);
  if (!object || !object->contains("format")) return Unreadable::damaged;
  const Json& format = object->at("format");
  if (format == kClassicFormat) return Document{*std::move(object)};

  // Rules that we cannot play may be a later version's, so their file is left alone too.
  if (format == kRulesFormat && object->contains("rules")) {
    const Result<RuleSet> rules =
        playable_rules(JsonNode(object->at("rules")).text().value_or("?"));
    if (rules && !rules->is_classic()) return Document{*std::move(object), *rules};
  }
  const bool newer = format.is_number() && format.get<double>() > kClassicFormat;
  return newer ? Unreadable::newer : Unreadable::damaged;
}

std::string document_text(Json object, const RuleSet& rules) {
  object["format"] = rules.is_classic() ? kClassicFormat : kRulesFormat;
  if (!rules.is_classic()) object["rules"] = rules.pairs();
  return json_document(object);
}

std::optional<general::Fleet> read_fleet(const JsonField& marks, const RuleSet& rules) {
  const Result<general::Fleet> fleet = general::Fleet::from_marks(rules, marks.text());
  if (fleet) return *fleet;
  marks.refuse(fleet.error());
  return std::nullopt;
}

std::vector<general::Cell> read_shots(const JsonField& names, const RuleSet& rules) {
  const auto on_board = [&rules](std::string_view name) {
    const std::optional<general::Cell> cell = general::parse_cell(name);
    return cell && rules.has(*cell) ? cell : std::nullopt;
  };
  std::vector<general::Cell> shots;
  names.for_each([&](const JsonField& name) { shots.push_back(name.parsed(on_board)); });
  return shots;
}

bool can_go_on(const PerSide<general::Fleet>& fleets, const std::vector<general::Cell>& shots) {
  general::Game game(Side(0), fleets[Side(0)].rules());
  bool within_salvo = false;
  for (const general::Cell shot : shots) {
    if (game.repeats(shot)) return false;
    within_salvo = game.shots_due() > 1;
    game.fire(shot, fleets[game.turn().other()]);
    if (game.winner()) return false;
  }
  return !within_salvo;
}

void write_progress(const Progress& progress, const RuleSet& rules, Json& object) {
  object["score"] = progress.score.values;
  object["ships"] = ship_list(progress.ships, rules);
  object["notes"] = cell_names(progress.notes);
}

Progress read_progress(const JsonField& object, const RuleSet& rules) {
  Progress progress{.ships = read_ship_list(object["ships"], rules),
                    .notes = read_cell_set(object["notes"], rules)};
  for (const Side side : kSides) {
    progress.score[side] = static_cast<int>(object["score"].at(side.index()).number(kMostWins));
  }
  return progress;
}

}  // namespace seabattle::saves
