#pragma once

// What a teacher gets back. In each, names and students' output stay text.

#include <span>
#include <string>
#include <vector>

#include "grading/grade.h"

namespace seabattle::grading {

std::string grades_csv(std::span<const Grade> grades, const Rubric& rubric, const RuleSet& rules,
                       const Voice& voice);

/// For one student. It shows nothing of any other. `check_options` go into the commands on it.
std::string feedback_page(const Grade& grade, const Rubric& rubric, const RuleSet& rules,
                          const std::string& check_options, const Voice& voice);

std::string class_page(const std::string& title, std::span<const Grade> grades,
                       const Rubric& rubric, const report::Standings& standings,
                       const Voice& voice);

/// Wraps the words for a status in its colour, for both pages.
std::string status_badge(Status status, const std::string& html);

/// How the bot could get stronger, the greatest gain first.
std::vector<Phrase> advice_from(const Practice& practice, const RuleSet& rules);

}  // namespace seabattle::grading
