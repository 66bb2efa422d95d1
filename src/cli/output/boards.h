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

/// A position with each open cell's chance in percent, and the chosen shot in brackets. It has the
/// labels, and the directions, that the board was typed with.
std::string heat_map(const general::Position& position, const general::PerCell<double>& chances,
                     std::optional<general::Cell> chosen, const reading::BoardLabels& labels);

}  // namespace seabattle::cli
