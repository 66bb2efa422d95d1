#pragma once

// What the pages, the spreadsheet and the terminal say alike.

#include <string>

#include "grading/grade.h"

namespace seabattle::grading {

Phrase describe(Status status);
Phrase describe(CheckReport::Outcome outcome);

/// "stronger (31:9)".
Phrase describe(const LevelScore& score);

/// "3 of 28".
Phrase describe(const std::optional<Placing>& placing);

/// "Failed repeats in game 3, where every shot hits".
Phrase headline(const CheckReport::Failed& failed);

/// One sentence on how a student did.
Phrase summary(const Grade& grade, const Rubric& rubric);

/// To two decimals at most: "7", "67.5".
std::string points_text(double points);

/// Without a folder. For Moodle it is such that the page can be uploaded as a feedback file.
std::string feedback_file_name(const Grade& grade);

}  // namespace seabattle::grading
