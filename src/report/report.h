#pragma once

// The forms that standings are published in. In each, names and bots' output stay text.
// Each takes the standings of one rule set or more, and names the rules unless all are classic.

#include <span>
#include <string>

#include "report/results.h"

namespace seabattle::report {

std::string to_text(std::span<const Standings> all);
std::string to_csv(std::span<const Standings> all);
std::string to_json(std::span<const Standings> all);

/// Quoted, and with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_text(const std::string& text);

/// One page that needs no other file. Only its replays need JavaScript.
std::string to_html(std::span<const Standings> all);

inline std::string to_text(const Standings& standings) { return to_text(std::span(&standings, 1)); }
inline std::string to_csv(const Standings& standings) { return to_csv(std::span(&standings, 1)); }
inline std::string to_json(const Standings& standings) { return to_json(std::span(&standings, 1)); }
inline std::string to_html(const Standings& standings) { return to_html(std::span(&standings, 1)); }

}  // namespace seabattle::report
