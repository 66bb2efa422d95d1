#include "cli/input/board_file.h"

#include <stdexcept>

#include "cli/input/files.h"

namespace seabattle::cli {

Option marks_option(reading::MarkKey& target) {
  const Setter set = [&target](const std::string& text) -> std::optional<Problem> {
    const Result<reading::MarkKey> key = reading::MarkKey::parse(text);
    if (!key) return key.error();
    target = *key;
    return std::nullopt;
  };
  return {"--marks", "MARKS", "Your marks for unknown, miss, hit and sunk, such as '~*xX'", set};
}

std::string describe(const std::string& file, const reading::BoardProblem& fault) {
  const std::string advice = fault.advice ? "\n  " + Voice::english().say(*fault.advice) : "";
  return file + ", " + fault.problem.text + advice;
}

std::vector<general::Position> read_positions(const std::string& path,
                                              const reading::MarkKey& marks, const RuleSet& rules) {
  Input input(path);
  reading::BoardScanner scanner(input.stream(), marks, rules);
  std::vector<general::Position> positions;
  while (const auto typed = scanner.next_position()) {
    if (!*typed) throw std::runtime_error(describe(input.name(), typed->error()));
    positions.push_back((*typed)->position);
  }
  if (positions.empty()) throw std::runtime_error(input.name() + " holds no position");
  return positions;
}

std::vector<general::Fleet> read_fleets(const std::string& path, const RuleSet& rules) {
  Input input(path);
  reading::BoardScanner scanner(input.stream(), {}, rules);
  std::vector<general::Fleet> fleets;
  while (const auto fleet = scanner.next_fleet()) {
    if (!*fleet) throw std::runtime_error(describe(input.name(), fleet->error()));
    fleets.push_back(**fleet);
  }
  if (fleets.empty()) throw std::runtime_error(input.name() + " holds no fleet");
  return fleets;
}

}  // namespace seabattle::cli
