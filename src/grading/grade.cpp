#include "grading/grade.h"

#include <algorithm>
#include <map>

#include "grading/results/wording.h"

namespace seabattle::grading {
namespace {

double share_for(const LevelScore& score, const Rubric& rubric) {
  if (score.games() == 0 || score.lead == arena::Lead::behind) return 0;
  return score.lead == arena::Lead::ahead ? 1 : rubric.too_close;
}

double share_for(const std::optional<Placing>& placing) {
  if (!placing) return 0;
  return 1 - (static_cast<double>(placing->clearly_stronger) / std::max(placing->of - 1, 1));
}

void add_groups(const std::map<std::uint64_t, std::vector<const Grade*>>& by_hash,
                Likeness::Kind kind, std::vector<Likeness>& found) {
  for (const auto& [hash, group] : by_hash) {
    const bool is_known = std::ranges::count(found, group, &Likeness::grades) > 0;
    if (hash != 0 && group.size() > 1 && !is_known) found.push_back({kind, group});
  }
}

}  // namespace

Status Grade::status() const {
  const submission::Build& build = assessment.build;
  if (!build.program) return build.failures.empty() ? Status::no_program : Status::build_failed;
  return assessment.check.failures.empty() ? Status::passed : Status::check_failed;
}

std::vector<Award> Grade::awards(const Rubric& rubric) const {
  std::vector<Award> all;
  const auto award = [&all](const Phrase& item, const Phrase& result, double share, double most) {
    if (most > 0) all.push_back({item, result, share * most, most});
  };
  const bool builds = assessment.build.program.has_value();
  award(phrase("builds"), builds ? phrase("passed") : phrase("failed"), builds ? 1 : 0,
        rubric.builds);
  for (const arena::Requirement requirement : arena::kRequirements) {
    const CheckReport::Outcome outcome = assessment.check.outcome(requirement);
    award(name_of(requirement), describe(outcome), outcome == CheckReport::Outcome::passed ? 1 : 0,
          rubric.for_passing(requirement));
  }
  for (const Level level : kLevels) {
    award(phrase("beats %1", std::string(kLevelNames[level])), describe(against(level)),
          share_for(against(level), rubric), rubric.for_beating(level));
  }
  award(phrase("rank"), describe(placing), share_for(placing), rubric.rank);
  return all;
}

double Grade::points(const Rubric& rubric) const {
  double sum = 0;
  for (const Award& award : awards(rubric)) sum += award.points;
  return sum;
}

void add_placings(std::span<Grade> grades, const report::Standings& standings) {
  std::map<std::string, Placing> placings;
  for (const report::PlayerResults& player : standings.players) {
    const auto is_clearly_stronger = [&player](const report::PlayerResults& other) {
      return other.rating.elo - other.rating.margin > player.rating.elo + player.rating.margin;
    };
    placings[player.name] = {
        player.rank, static_cast<int>(standings.players.size()),
        static_cast<int>(std::ranges::count_if(standings.players, is_clearly_stronger))};
  }
  for (Grade& grade : grades) {
    // A bot that is alone in its class has played nobody.
    if (grade.entrant)
      grade.placing = placings.empty() ? Placing{1, 1, 0} : placings.at(grade.player);
  }
}

std::vector<Likeness> find_likenesses(std::span<const Grade> grades) {
  std::map<std::uint64_t, std::vector<const Grade*>> by_shape;
  std::map<std::uint64_t, std::vector<const Grade*>> by_play;
  for (const Grade& grade : grades) {
    by_shape[grade.shape].push_back(&grade);
    by_play[grade.assessment.practice.play].push_back(&grade);
  }
  std::vector<Likeness> found;
  add_groups(by_shape, Likeness::Kind::sources, found);
  add_groups(by_play, Likeness::Kind::play, found);
  return found;
}

}  // namespace seabattle::grading
