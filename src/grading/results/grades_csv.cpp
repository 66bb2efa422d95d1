#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "grading/results/results.h"
#include "grading/results/wording.h"
#include "report/report.h"

namespace seabattle::grading {
namespace {

constexpr Names<arena::Lead, 3> kLeadNames{{"too-close", "yes", "no"}};

/// Moodle shows a comment as HTML, and a student chooses the file names in it.
std::string without_markup(std::string text) {
  std::ranges::replace(text, '<', '(');
  std::ranges::replace(text, '>', ')');
  return text;
}

/// For each student, the first other one whose work is alike, and any doubt about their program.
std::map<const Grade*, std::string> hint_cells(std::span<const Grade> grades, const Voice& voice) {
  std::map<const Grade*, std::string> cells;
  for (const auto& [kind, group] : find_likenesses(grades)) {
    for (const Grade* grade : group) {
      const std::string& other = group[grade == group.front() ? 1 : 0]->player;
      cells.try_emplace(grade, kind == Likeness::Kind::sources
                                   ? voice.tr("the same sources as %1", other)
                                   : voice.tr("the same play as %1", other));
    }
  }
  for (const Grade& grade : grades) {
    if (grade.assessment.build.rivals.empty()) continue;
    std::string& cell = cells[&grade];
    cell += (cell.empty() ? "" : ". ") + voice.say(choice_note(grade.assessment.build));
  }
  return cells;
}

}  // namespace

// Programs read the headings and the statuses, so those are the same in every language.
std::string grades_csv(std::span<const Grade> grades, const Rubric& rubric, const RuleSet& rules,
                       const Voice& voice) {
  using report::csv_text;
  std::string text(kByteOrderMark);
  text += "name,id,status,points";
  for (const Level level : kLevels) {
    if (rubric.for_beating(level) > 0) text += fmt::format(",beats_{}", kLevelNames[level]);
  }
  text += rules.is_classic() ? ",rank,hint" : ",rank,hint,rules";
  // The last four are what Moodle looks for in a grading worksheet.
  text += ",Identifier,Grade,Last modified (grade),Feedback comments\r\n";

  std::map<const Grade*, std::string> hints = hint_cells(grades, voice);
  for (const Grade& grade : grades) {
    const submission::Student& student = grade.student;
    const std::string points = points_text(grade.points(rubric));
    text += fmt::format("{},{},{},{}", csv_text(student.name), csv_text(student.id),
                        kStatusNames[grade.status()], points);
    for (const Level level : kLevels) {
      const LevelScore& score = grade.against(level);
      if (rubric.for_beating(level) == 0) continue;
      text += fmt::format(",{}", score.games() > 0 ? kLeadNames[score.lead] : "");
    }
    const bool is_moodle = student.site == submission::Site::moodle;
    text += fmt::format(",{},{}", grade.placing ? std::to_string(grade.placing->rank) : "",
                        csv_text(hints[&grade]));
    if (!rules.is_classic()) text += ',' + csv_text(rules.name());
    text += fmt::format(",{},{},,{}\r\n", is_moodle ? "Participant " + student.id : "", points,
                        csv_text(without_markup(voice.say(summary(grade, rubric)))));
  }
  return text;
}

}  // namespace seabattle::grading
