#pragma once

// The tables that the terminal and the page share.

#include <span>
#include <string>
#include <vector>

#include "base/phrase.h"
#include "report/results.h"

namespace seabattle::report {

/// The first row is the heading. The second column holds names, and the others numbers.
using TextTable = std::vector<std::vector<std::string>>;

TextTable standings_table(const Standings& standings, const Voice& voice);
TextTable times_table(const Standings& standings, const Voice& voice);

/// Of the first players of the standings, with its columns in the order of its rows.
TextTable cross_table(std::span<const PlayerResults> players, const Voice& voice);

Phrase times_heading(const RuleSet& rules);

/// Only the heading if nobody forfeited.
TextTable forfeits_table(const Standings& standings, const Voice& voice);

/// In English it is the name that a record gives it.
Phrase describe(Reason reason);

/// Whether the rules need naming: they do unless all the games are classic.
bool names_rules(std::span<const Standings> all);

/// Duplicates and missing games, a sentence each.
std::vector<std::string> caveats(const Standings& standings);

/// "+35", "-120", "0".
std::string signed_elo(double elo);

}  // namespace seabattle::report
