#include "base/json.h"

#include <algorithm>
#include <tuple>

#include "base/phrase.h"
#include "base/text.h"

namespace seabattle {
namespace {

bool nests_deeper_than(const Json& value, int levels) {
  if (!value.is_structured()) return false;
  if (levels == 0) return true;
  return std::ranges::any_of(
      value, [levels](const Json& part) { return nests_deeper_than(part, levels - 1); });
}

/// The parser gives its reason only in an exception.
Problem why_not_json([[maybe_unused]] std::string_view text) {
#ifdef __cpp_exceptions
  try {
    std::ignore = Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view numbered = error.what();
    return problem("it is not JSON: %1", printable(numbered.substr(numbered.find(' ') + 1)));
  }
#endif
  return problem("it is not JSON");
}

}  // namespace

Result<Json> parse_json(std::string_view text, int deepest) {
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) return why_not_json(text);
  if (nests_deeper_than(value, deepest)) return problem("it is nested too deeply");
  return value;
}

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_line(const OrderedJson& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_document(const Json& value) {
  return value.dump(4, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace seabattle
