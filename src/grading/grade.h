#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grading/level_match.h"
#include "grading/rubric.h"
#include "report/results.h"
#include "submission/roster.h"

namespace seabattle::grading {

enum class Status : std::uint8_t { no_program, build_failed, check_failed, passed };

inline constexpr Names<Status, 4> kStatusNames{
    {"no-program", "build-failed", "check-failed", "passed"}};

/// A bot's place in the class's round robin.
struct Placing {
  int rank = 0;
  int of = 0;
  /// Those whose whole interval lies above its own. Only they cost it points, so luck costs none.
  int clearly_stronger = 0;
};

/// One line of a student's account.
struct Award {
  Phrase item;
  Phrase result;
  double points = 0;
  double most = 0;
};

/// All that is known of one student.
struct Grade {
  submission::Student student;
  std::string player;              ///< Their name in the games, which no other student has.
  std::optional<Problem> refusal;  ///< The limit that their files passed.
  std::vector<Phrase> notes;       ///< About their archives.
  std::string first_files;         ///< The names of a few, safe to print.
  std::uint64_t shape = 0;         ///< Of their code.
  Assessment assessment;
  std::array<LevelScore, kLevels.size()> levels;
  std::optional<arena::BotCommand> entrant;  ///< Their bot, if it plays in the round robin.
  std::optional<Placing> placing;

  Status status() const;
  const LevelScore& against(Level level) const {
    return levels.at(static_cast<std::size_t>(level));
  }
  std::vector<Award> awards(const Rubric& rubric) const;
  double points(const Rubric& rubric) const;
};

void add_placings(std::span<Grade> grades, const report::Standings& standings);

/// Students whose work is alike. It is a hint for the teacher, and changes no points.
struct Likeness {
  enum class Kind : std::uint8_t { sources, play };

  Kind kind = Kind::sources;
  std::vector<const Grade*> grades;
};

std::vector<Likeness> find_likenesses(std::span<const Grade> grades);

}  // namespace seabattle::grading
