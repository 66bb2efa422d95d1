#include "saves/document.h"

#include "rules/general/game.h"

namespace seabattle::saves {
namespace {

constexpr int kFormat = 1;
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

general::CellSet read_cell_set(const JsonField& names) {
  general::CellSet cells;
  for (const general::Cell cell : read_shots(names)) cells.insert(cell);
  return cells;
}

}  // namespace

Result<Json, Unreadable> parse_document(std::string_view text) {
  constexpr int kDeepestNesting = 1024;
  Result<Json> document = parse_json(without_half_characters(text), kDeepestNesting);
  if (!document || !document->contains("format")) return Unreadable::damaged;
  const Json& format = document->at("format");
  if (format == kFormat) return *std::move(document);
  const bool newer = format.is_number() && format.get<double>() > kFormat;
  return newer ? Unreadable::newer : Unreadable::damaged;
}

std::string document_text(Json object) {
  object["format"] = kFormat;
  return json_document(object);
}

std::optional<general::Fleet> read_fleet(const JsonField& digits) {
  const Result<general::Fleet> fleet = general::Fleet::from_digits(digits.text());
  if (fleet) return *fleet;
  digits.refuse(fleet.error());
  return std::nullopt;
}

std::vector<general::Cell> read_shots(const JsonField& names) {
  std::vector<general::Cell> shots;
  names.for_each(
      [&shots](const JsonField& name) { shots.push_back(name.parsed(general::parse_cell)); });
  return shots;
}

bool can_go_on(const PerSide<general::Fleet>& fleets, const std::vector<general::Cell>& shots) {
  general::Game game(Side(0));
  for (const general::Cell shot : shots) {
    if (game.repeats(shot)) return false;
    game.fire(shot, fleets[game.turn().other()]);
    if (game.winner()) return false;
  }
  return true;
}

void write_progress(const Progress& progress, Json& object) {
  object["score"] = progress.score.values;
  object["ships"] = cell_names(progress.ships);
  object["notes"] = cell_names(progress.notes);
}

Progress read_progress(const JsonField& object) {
  Progress progress{.ships = read_cell_set(object["ships"]),
                    .notes = read_cell_set(object["notes"])};
  for (const Side side : kSides) {
    progress.score[side] = static_cast<int>(object["score"].at(side.index()).number(kMostWins));
  }
  const Result<std::vector<general::Ship>> ships = find_ships(progress.ships);
  if (!ships) object.refuse(ships.error());
  return progress;
}

}  // namespace seabattle::saves
