#pragma once

// What the window and the page say beside the adviser's board.

#include <string>

#include "play/adviser.h"

namespace seabattle::play {

/// The best shot or salvo, the open question, or why there is neither.
Phrase advice(const Adviser& adviser);
/// The detail: a likelier cell, the conflict, or what became of a paste.
Phrase advice_remark(const Adviser& adviser);

/// An option of the question, for its button: "3 cells", "A1–A3", "c" or "Not told".
Phrase option_name(const general::Response& option);

/// The suggested fleet's ships: "A1–A4, C2–E2, …".
Phrase fleet_in_words(const Adviser& adviser);

// With their labels, in a form that `paste` and `seabattle` read back. Marks whose order
// matters are written as a list.
std::string board_as_text(const Adviser& adviser, const Voice& language);
std::string fleet_as_text(const Adviser& adviser, const Voice& language);

}  // namespace seabattle::play
