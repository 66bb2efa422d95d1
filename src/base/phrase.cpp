#include "base/phrase.h"

#include <memory>

#include "base/overloaded.h"

namespace seabattle {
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
  const auto* const count = std::get_if<long long>(&phrase.arguments.back().value);
  return count == nullptr ? 0 : *count;
}

}  // namespace

Phrase::Argument::Argument(const Problem& cause) : value(cause.text) {
  if (cause.phrase) value = *cause.phrase;
}

const Voice& Voice::english() {
  static const Voice voice{english_form, protocol_name};
  return voice;
}

std::string Voice::say(const Phrase& phrase) const {
  const Overloaded say_argument{[](long long number) { return std::to_string(number); },
                                [](const std::string& text) { return text; },
                                [this](Coordinates coordinates) { return cell(coordinates); },
                                [this](const Phrase& part) { return say(part); }};
  const std::string form = pattern(phrase.kind.pattern, count_in(phrase));
  std::string text;
  // In one pass, so that a "%1" in somebody's name stays as it is.
  for (std::size_t at = 0; at < form.size(); ++at) {
    const char next = form[at + 1];
    if (form[at] != '%' || (next != 'n' && (next < '1' || next > '9'))) {
      text += form[at];
      continue;
    }
    const std::size_t index = next == 'n' ? phrase.arguments.size() - 1 : next - '1';
    text += std::visit(say_argument, phrase.arguments.at(index).value);
    ++at;
  }
  return text;
}

std::string Voice::say(const Problem& problem) const {
  return problem.phrase ? say(*problem.phrase) : problem.text;
}

Problem as_problem(Phrase phrase) {
  return {Voice::english().say(phrase), std::make_shared<const Phrase>(std::move(phrase))};
}

}  // namespace seabattle
