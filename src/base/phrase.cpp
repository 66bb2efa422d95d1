#include "base/phrase.h"

#include <memory>
#include <variant>

#include "base/overloaded.h"

namespace seabattle {

struct Phrase::Argument::Value {
  std::variant<long long, std::string, Coordinates, Phrase> content;
};

namespace {

std::string english_form(std::string_view english, long long count) {
  std::string form(english);
  for (const std::string_view ending : {"(s)", "(es)"}) {
    const std::size_t at = form.find(ending);
    if (at == std::string::npos) continue;
    form.replace(at, ending.size(), count == 1 ? "" : ending.substr(1, ending.size() - 2));
  }
  return form;
}

std::string protocol_name(Coordinates cell) {
  return {static_cast<char>('A' + cell.column), ' ', static_cast<char>('0' + cell.row)};
}

long long count_in(const Phrase& phrase) {
  if (phrase.arguments.empty()) return 0;
  const auto* const count = std::get_if<long long>(&phrase.arguments.back().value().content);
  return count == nullptr ? 0 : *count;
}

}  // namespace

Phrase::Argument::Argument(std::string text)
    : value_(std::make_shared<const Value>(Value{std::move(text)})) {}
Phrase::Argument::Argument(const Phrase& part)
    : value_(std::make_shared<const Value>(Value{part})) {}
Phrase::Argument::Argument(const Problem& cause)
    : Argument(cause.phrase ? Argument(*cause.phrase) : Argument(cause.text)) {}
Phrase::Argument::Argument(const Argument& other) = default;
Phrase::Argument& Phrase::Argument::operator=(const Argument& other) = default;
Phrase::Argument::~Argument() = default;

std::shared_ptr<const Phrase::Argument::Value> Phrase::Argument::of_number(long long number) {
  return std::make_shared<const Value>(Value{number});
}

std::shared_ptr<const Phrase::Argument::Value> Phrase::Argument::of_cell(Coordinates cell) {
  return std::make_shared<const Value>(Value{cell});
}

Phrase::Phrase(PhraseKind its_kind, std::initializer_list<Argument> its_arguments)
    : kind(its_kind), arguments(its_arguments) {}
Phrase::Phrase(const Phrase& other) = default;
Phrase& Phrase::operator=(const Phrase& other) = default;
Phrase::~Phrase() = default;

const Voice& Voice::english() {
  static const Voice voice{english_form, protocol_name};
  return voice;
}

std::string Voice::say(const Phrase& phrase) const {
  const Overloaded say_argument{[](long long number) { return std::to_string(number); },
                                [](const std::string& text) { return text; },
                                [this](Coordinates coordinates) { return cell(coordinates); },
                                [this](const Phrase& part) { return say(part); }};
  std::string text;
  if (phrase.kind.pattern.empty()) {  // As `joined` makes it.
    for (const Phrase::Argument& part : phrase.arguments) {
      text += std::visit(say_argument, part.value().content);
    }
    return text;
  }
  const std::string form = pattern(phrase.kind.pattern, count_in(phrase));
  // In one pass, so that a "%1" in somebody's name stays as it is.
  for (std::size_t at = 0; at < form.size(); ++at) {
    const char next = form[at + 1];
    if (form[at] != '%' || (next != 'n' && (next < '1' || next > '9'))) {
      text += form[at];
      continue;
    }
    const std::size_t index = next == 'n' ? phrase.arguments.size() - 1 : next - '1';
    text += std::visit(say_argument, phrase.arguments.at(index).value().content);
    ++at;
  }
  return text;
}

std::string Voice::say(const Problem& problem) const {
  return problem.phrase ? say(*problem.phrase) : problem.text;
}

Phrase joined(std::initializer_list<Phrase::Argument> parts) { return {"", parts}; }

Problem as_problem(const Phrase& phrase) {
  return {Voice::english().say(phrase), std::make_shared<const Phrase>(phrase)};
}

}  // namespace seabattle
