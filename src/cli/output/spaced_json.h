#pragma once

#include <string>

#include "base/json.h"

namespace seabattle::cli {

/// One line with a space after each colon and comma, as `analyze` and `bench` promise theirs.
inline std::string spaced_json(const OrderedJson& value) {
  if (!value.is_structured()) return json_line(value);
  std::string parts;
  for (auto part = value.begin(); part != value.end(); ++part) {
    if (!parts.empty()) parts += ", ";
    if (value.is_object()) parts += json_line(OrderedJson(part.key())) + ": ";
    parts += spaced_json(*part);
  }
  return value.is_object() ? '{' + parts + '}' : '[' + parts + ']';
}

}  // namespace seabattle::cli
