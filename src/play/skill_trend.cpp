#include "play/skill_trend.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/json.h"
#include "base/split.h"
#include "play/review.h"

namespace seabattle::play {
namespace {

/// Skill depends only on the rules, the shots and their answers, and on where each salvo ends.
std::string cache_key(const general::Game& game, Side keeper) {
  const RuleSet& rules = game.rules();
  std::string text = rules.is_classic() ? "" : rules.pairs();
  for (const general::Shot& shot : game.shots()) {
    if (shot.shooter == keeper) {
      text += to_string(shot.cell) + lower_case(to_string(shot.response()));
    } else if (rules.turn() == Turn::salvo) {
      text += ';';
    }
  }
  return std::to_string(stable_hash(text));
}

std::optional<double> cached_skill(const Result<Json>& cache, const std::string& key) {
  if (!cache || !cache->contains(key) || !cache->at(key).is_number()) return std::nullopt;
  return std::clamp(cache->at(key).get<double>(), 0.0, 1.0);
}

}  // namespace

SkillTrend::SkillTrend(std::span<const Record> games, const std::string& cache, EngineQueue& engine,
                       std::function<void()> on_change, const RuleSet& rules)
    : engine_(engine), on_change_(std::move(on_change)) {
  const Result<Json> cached = parse_json(cache);
  std::map<RuleSet, std::size_t> taken;
  for (const Record& record : std::views::reverse(games)) {
    const general::Game& game = record.game;
    if (!record.keeper || taken[game.rules()] == kMostGames) continue;
    const auto shots = std::ranges::count(game.shots(), *record.keeper, &general::Shot::shooter);
    if (std::cmp_less(shots, kFewestShots)) continue;
    ++taken[game.rules()];
    const std::string key = cache_key(game, *record.keeper);
    const std::optional<double> skill = cached_skill(cached, key);
    if (game.rules() == rules) {
      games_.push_back({key, game, *record.keeper});
      points_.push_back({record.date, record.hinted, skill});
    } else if (skill) {
      of_other_rules_[key] = *skill;
    }
  }
  std::ranges::reverse(games_);
  std::ranges::reverse(points_);
  judge_next_game();
}

std::string SkillTrend::cache() const {
  Json skills = Json::object();
  for (const auto& [key, skill] : of_other_rules_) skills[key] = skill;
  for (std::size_t i = 0; i < games_.size(); ++i) {
    if (points_[i].skill) skills[games_[i].key] = *points_[i].skill;
  }
  return json_line(skills);
}

Phrase SkillTrend::summary() const {
  double total = 0;
  int games = 0;
  for (const Point& point : points_) {
    if (!point.skill) return phrase("Working it out…");
    if (point.hinted) continue;
    total += *point.skill;
    ++games;
  }
  if (games == 0) return phrase("Play without the hint to see your skill.");
  return phrase("Skill: %1 over %n game(s)", percentage(total / games), games);
}

void SkillTrend::judge_next_game() {
  for (std::size_t game = points_.size(); game-- > 0;) {
    if (points_[game].skill) continue;
    judge_shot(game, 0, {});
    return;
  }
}

/// The keeper's next turn from that shot on.
void SkillTrend::judge_shot(std::size_t game, int shot, general::Performance sum) {
  const std::vector<general::Shot>& shots = games_[game].game.shots();
  while (shot < std::ssize(shots) && shots[shot].shooter != games_[game].keeper) ++shot;
  if (shot == std::ssize(shots)) {
    points_[game].skill = sum.accuracy();
    judge_next_game();
    on_change_();
    return;
  }
  const HeatQuery query{choice_of(games_[game].game, shot).known};
  engine_.ask(query, [=, this](const general::Odds& odds) {
    general::Performance more = sum;
    const std::vector<general::ShotReview> turn = review_turn(games_[game].game, shot, odds);
    for (const general::ShotReview& judged : turn) {
      more.expected_hits += judged.chance;
      more.possible_hits += judged.best_chance;
    }
    judge_shot(game, shot + static_cast<int>(turn.size()), more);
  });
}

}  // namespace seabattle::play
