#pragma once

// Words and fields, as the page draws them.

#include <string>
#include <vector>

#include "base/json.h"
#include "play/field_state.h"
#include "wasm/language.h"

namespace seabattle::wasm {

std::string say(const Phrase& phrase, const play::Labels& labels = {});
Json say_each(const std::vector<Phrase>& phrases);

Json cell_view(std::optional<general::Cell> cell, const RuleSet& board);
Json field_view(const play::FieldState& field);

}  // namespace seabattle::wasm
