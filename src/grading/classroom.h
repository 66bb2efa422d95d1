#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grading/grade.h"

namespace seabattle::grading {

/// The part of grading that each student goes through alone. What it learns stays in a folder named
/// after the student, their files and the conditions, so nothing is done twice.
class Classroom {
 public:
  struct Plan {
    fs::path folder;
    Conditions conditions;
    Rubric rubric;
    MatchLength level_games;  ///< A level that gives no points gets only the least.
    submission::WalkOptions archives;
    words::Language language = words::Language::english;
    int jobs = 1;
    /// Shards start at different students, and take each other's results.
    int shard = 1;
    int shards = 1;
  };

  explicit Classroom(Plan plan) : plan_(std::move(plan)) {}

  /// `on_student` is called as each is done. Throws `Stopped`.
  std::vector<Grade> grade(std::vector<submission::Submission>& submissions,
                           const platform::Stop& stop,
                           const std::function<void(const Grade&)>& on_student) const;

 private:
  /// False if another run is busy with this student.
  bool try_to_grade(submission::Submission& submission, Grade& grade,
                    const platform::Stop& stop) const;
  Assessment assessment_of(const submission::Sources& sources, const Grade& grade,
                           const fs::path& folder, const platform::Stop& stop) const;
  void play_levels(const arena::BotCommand& bot, const fs::path& folder, Grade& grade,
                   const platform::Stop& stop) const;

  Plan plan_;
};

}  // namespace seabattle::grading
