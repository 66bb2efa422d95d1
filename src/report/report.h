#pragma once

// The forms that standings are published in. In each, names and bots' output stay text.

#include <string>

#include "report/results.h"

namespace seabattle::report {

std::string to_text(const Standings& standings);
std::string to_csv(const Standings& standings);
std::string to_json(const Standings& standings);

/// Quoted, and with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_text(const std::string& text);

/// One page that needs no other file. Only its replays need JavaScript.
std::string to_html(const Standings& standings);

}  // namespace seabattle::report
