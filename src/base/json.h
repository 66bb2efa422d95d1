#pragma once

// JSON, by nlohmann's library. Its parser and printer are slow to compile, so every folder calls
// these functions, and not `Json::parse` or `dump`.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/result.h"

namespace seabattle {

using Json = nlohmann::json;
/// For output that people read: its fields stay in the order in which they were set.
using OrderedJson = nlohmann::ordered_json;

/// Refuses more than `deepest` levels of nesting, since copying and printing a value recurse.
Result<Json> parse_json(std::string_view text, int deepest = 16);

/// On one line, without its end. Bytes that are not UTF-8 become the replacement character.
std::string json_line(const Json& value);
std::string json_line(const OrderedJson& value);

/// The same on many lines, for a file that people may edit.
std::string json_document(const Json& value);

}  // namespace seabattle
