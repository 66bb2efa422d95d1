#pragma once

#include <memory>
#include <string>
#include <utility>
#include <variant>

namespace seabattle {

struct Phrase;

/// Why something could not be done.
struct Problem {
  std::string text;  ///< In English.
  /// Its kind and arguments, for putting it into another language. Null if it is only text.
  std::shared_ptr<const Phrase> phrase{};
};

/// A value, or the reason why there is none. Bad input is an ordinary outcome, not an exception.
template <class Value, class Error = Problem>
class [[nodiscard]] Result {
 public:
  Result(Value value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }

  Value& operator*() & { return std::get<0>(content_); }
  const Value& operator*() const& { return std::get<0>(content_); }
  Value operator*() && { return std::get<0>(std::move(content_)); }
  Value* operator->() { return &std::get<0>(content_); }
  const Value* operator->() const { return &std::get<0>(content_); }

  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<Value, Error> content_;
};

/// The value of a `Result` that has nothing to give but its success.
struct Done {};

}  // namespace seabattle
