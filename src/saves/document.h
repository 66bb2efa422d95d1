#pragma once

// What the stored files have in common: each is one JSON object with the number of its format.

#include "base/json_node.h"
#include "rules/general/fleet.h"
#include "saves/progress.h"
#include "saves/unreadable.h"

namespace seabattle::saves {

/// Format 1 is for the classic game. Any other is in format 2, which the first release refuses.
struct Document {
  Json object;
  RuleSet rules;  ///< They are playable.
};

Result<Document, Unreadable> parse_document(std::string_view text);
std::string document_text(Json object, const RuleSet& rules);

template <class Value>
Result<Value, Unreadable> read_document(std::string_view text,
                                        Value (*read)(const JsonField&, const RuleSet&)) {
  const Result<Document, Unreadable> document = parse_document(text);
  if (!document) return document.error();
  std::optional<Problem> wrong;
  Value value = read(JsonField(JsonNode(document->object), "file", wrong), document->rules);
  if (wrong) return Unreadable::damaged;
  return value;
}

template <class Cells>
Json cell_names(const Cells& cells) {
  Json names = Json::array();
  for (const general::Cell cell : cells) names.push_back(to_string(cell));
  return names;
}

std::optional<general::Fleet> read_fleet(const JsonField& marks, const RuleSet& rules);
std::vector<general::Cell> read_shots(const JsonField& names, const RuleSet& rules);

/// Whether the shots are new ones, from side 0 on, that leave the game unfinished and no salvo
/// half fired.
bool can_go_on(const PerSide<general::Fleet>& fleets, const std::vector<general::Cell>& shots);

void write_progress(const Progress& progress, const RuleSet& rules, Json& object);
Progress read_progress(const JsonField& object, const RuleSet& rules);

}  // namespace seabattle::saves
