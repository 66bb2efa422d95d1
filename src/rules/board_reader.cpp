#include "rules/board_reader.h"

#include "rules/general/classic.h"
#include "rules/reading/board_scanner.h"

namespace seabattle {

BoardReader::BoardReader(std::istream& input)
    : scanner_(std::make_unique<reading::BoardScanner>(input)) {
  scanner_->read_as_released();
}

BoardReader::~BoardReader() = default;

std::optional<Result<Position>> BoardReader::next_position() {
  const auto typed = scanner_->next_position();
  if (!typed) return std::nullopt;
  if (!*typed) return typed->error().problem;
  return general::to_classic((*typed)->position);
}

std::optional<Result<Fleet>> BoardReader::next_fleet() {
  const auto fleet = scanner_->next_fleet();
  if (!fleet) return std::nullopt;
  if (!*fleet) return fleet->error().problem;
  return general::to_classic(**fleet);
}

}  // namespace seabattle
