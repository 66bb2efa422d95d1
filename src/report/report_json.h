#pragma once

#include <string>

#include "base/phrase.h"
#include "report/results.h"

namespace seabattle::report {

/// The sample games for the page's script (replay.js has their type), safe inside a script element.
std::string samples_json(const Standings& standings, const Voice& voice);

}  // namespace seabattle::report
