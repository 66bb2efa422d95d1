#pragma once

#include <cmath>

#include "base/json.h"
#include "base/json_field.h"

namespace seabattle {

/// Adapts a `Json` for `BasicJsonField`. Each call gives nothing for another kind of value.
class JsonNode {
 public:
  explicit JsonNode(const Json& value) : value_(&value) {}

  bool is_null() const { return value_->is_null(); }
  bool is_object() const { return value_->is_object(); }

  std::optional<JsonNode> find(const char* name) const {
    const auto found = value_->find(name);
    if (found == value_->end()) return std::nullopt;
    return JsonNode(*found);
  }

  std::optional<std::string_view> text() const {
    if (!value_->is_string()) return std::nullopt;
    return value_->get_ref<const std::string&>();
  }

  std::optional<bool> flag() const {
    if (!value_->is_boolean()) return std::nullopt;
    return value_->get<bool>();
  }

  /// To JSON, 30.0 is the same number as 30.
  std::optional<std::uint64_t> number() const {
    if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
    if (!value_->is_number()) return std::nullopt;
    const double real = value_->get<double>();
    if (real < 0 || real >= 0x1p64 || real != std::floor(real)) return std::nullopt;
    return static_cast<std::uint64_t>(real);
  }

  std::optional<std::size_t> size() const {
    if (!value_->is_array()) return std::nullopt;
    return value_->size();
  }
  JsonNode at(std::size_t index) const { return JsonNode(items()[index]); }
  const Json::array_t& items() const { return value_->get_ref<const Json::array_t&>(); }

 private:
  const Json* value_;
};

using JsonField = BasicJsonField<JsonNode>;

/// What `read` makes of the document, unless it finds a field that is wrong.
template <class Value>
Result<Value> read_json(const Json& document, const char* name, Value (*read)(const JsonField&)) {
  std::optional<Problem> first_problem;
  Value value = read(JsonField(JsonNode(document), name, first_problem));
  if (first_problem) return *first_problem;
  return value;
}

}  // namespace seabattle
