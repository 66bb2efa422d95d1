#pragma once

#include <optional>
#include <string>

#include "record/record.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

/// Both fields at the end of a game, side by side, with a legend.
std::string final_boards(const Record& record);

/// Who won and why, in one or more whole lines.
std::string verdict(const Record& record);

/// A position with each open cell's chance in percent, and the chosen shots in brackets. It has the
/// labels, and the directions, that the board was typed with. A hit's chance is that its ship is
/// still afloat.
std::string heat_map(const general::Position& position,
                     const std::optional<general::PerCell<double>>& chances,
                     const general::CellSet& chosen, const reading::BoardLabels& labels);

/// A fleet in the layout of a heat map.
std::string fleet_map(const general::Fleet& fleet, const reading::BoardLabels& labels);

}  // namespace seabattle::cli
