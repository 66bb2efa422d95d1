#pragma once

// What the program has to say, kept as a value until it is known who will read it.

#include <concepts>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace seabattle {

/// Which sentence is meant. It is named by its English pattern, which is its key in the catalogue.
/// "%1" to "%9" stand for the arguments. "%n" stands for the last one, and chooses the plural form:
/// in English, "cell(s)" becomes "cell" or "cells".
struct PhraseKind {
  /// Only a literal will do, so that `.ci/check_words.py` finds every kind.
  consteval PhraseKind(const char* english) : pattern(english) {}

  std::string_view pattern;
};

/// A cell. Each reader has labels of their own for it.
struct Coordinates {
  int column = 0;
  int row = 0;
};

/// Its copying and destruction are compiled once, and not wherever a problem is made.
struct Phrase {
  class Argument {
   public:
    struct Value;

    Argument(std::integral auto number) : value_(of_number(static_cast<long long>(number))) {}
    /// Text that is the same in every language, such as a name.
    Argument(std::string text);
    Argument(const char* text) : Argument(std::string(text)) {}
    Argument(const Phrase& part);
    Argument(const Problem& cause);

    template <class Cell>
      requires requires(Cell cell) { cell.column() + cell.row(); }
    Argument(Cell cell) : value_(of_cell({cell.column(), cell.row()})) {}

    Argument(const Argument& other);
    Argument& operator=(const Argument& other);
    ~Argument();

    const Value& value() const { return *value_; }

   private:
    static std::shared_ptr<const Value> of_number(long long number);
    static std::shared_ptr<const Value> of_cell(Coordinates cell);

    std::shared_ptr<const Value> value_;
  };

  Phrase(PhraseKind its_kind, std::initializer_list<Argument> its_arguments);
  Phrase(const Phrase& other);
  Phrase& operator=(const Phrase& other);
  ~Phrase();

  PhraseKind kind;
  std::vector<Argument> arguments;
};

/// How one reader wants phrases put into words.
struct Voice {
  /// The pattern in their language, in the plural form for that count.
  std::function<std::string(std::string_view english, long long count)> pattern;
  std::function<std::string(Coordinates)> cell;
  std::string_view language = "en";

  /// English, with cells as the bot protocol names them.
  static const Voice& english();

  std::string say(const Phrase& phrase) const;
  std::string say(const Problem& problem) const;

  /// Says a phrase on the spot.
  template <class... Arguments>
  std::string tr(PhraseKind kind, const Arguments&... arguments) const {
    return say(Phrase(kind, {Phrase::Argument(arguments)...}));
  }
};

Problem as_problem(const Phrase& phrase);

/// The parts one after another, with nothing between them.
Phrase joined(std::initializer_list<Phrase::Argument> parts);

template <class... Arguments>
Phrase phrase(PhraseKind kind, const Arguments&... arguments) {
  return {kind, {Phrase::Argument(arguments)...}};
}

/// `problem("the ships at %1 and %2 touch", first, second)`
template <class... Arguments>
Problem problem(PhraseKind kind, const Arguments&... arguments) {
  return as_problem(phrase(kind, arguments...));
}

}  // namespace seabattle
