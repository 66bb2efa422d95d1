#pragma once

// What the window and the page say beside the adviser's board.

#include <array>
#include <string>
#include <string_view>

#include "play/adviser.h"

namespace seabattle::play {

/// The letters that a player may choose among: Latin, Ukrainian and Russian.
inline constexpr std::array<std::string_view, 3> kAlphabets{"ABCDEFGHIJ", "АБВГДЕЄЖЗИ",
                                                            "АБВГДЕЖЗИК"};

/// The best shot, or why there is none.
Phrase advice(const Adviser& adviser);
/// The detail: a likelier cell, the conflict, or what became of a paste.
Phrase advice_remark(const Adviser& adviser);

/// The suggested fleet's ships: "A1–A4, C2–E2, …".
Phrase fleet_in_words(const Adviser& adviser);

// With their labels, in a form that `paste` and `seabattle` read back.
std::string board_as_text(const Adviser& adviser, const Voice& language);
std::string fleet_as_text(const Adviser& adviser, const Voice& language);

}  // namespace seabattle::play
