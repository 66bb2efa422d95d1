#pragma once

// What the stored files have in common: each is one JSON object with the number of its format.

#include "base/json_node.h"
#include "rules/general/fleet.h"
#include "saves/progress.h"
#include "saves/unreadable.h"

namespace seabattle::saves {

Result<Json, Unreadable> parse_document(std::string_view text);
std::string document_text(Json object);

template <class Value>
Result<Value, Unreadable> read_document(std::string_view text, Value (*read)(const JsonField&)) {
  const Result<Json, Unreadable> document = parse_document(text);
  if (!document) return document.error();
  Result<Value> value = read_json(*document, "file", read);
  if (!value) return Unreadable::damaged;
  return *std::move(value);
}

template <class Cells>
Json cell_names(const Cells& cells) {
  Json names = Json::array();
  for (const general::Cell cell : cells) names.push_back(to_string(cell));
  return names;
}

std::optional<general::Fleet> read_fleet(const JsonField& digits);
std::vector<general::Cell> read_shots(const JsonField& names);

/// Whether the shots are new ones, from side 0 on, that leave the game unfinished.
bool can_go_on(const PerSide<general::Fleet>& fleets, const std::vector<general::Cell>& shots);

void write_progress(const Progress& progress, Json& object);
Progress read_progress(const JsonField& object);

}  // namespace seabattle::saves
