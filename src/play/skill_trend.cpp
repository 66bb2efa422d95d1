#include "play/skill_trend.h"

#include <algorithm>
#include <ranges>

#include "base/json.h"
#include "engine/general/appraisal.h"

namespace seabattle::play {
namespace {

/// Skill depends only on the shots and their answers.
std::string cache_key(const std::vector<general::Shot>& shots) {
  std::string text;
  for (const general::Shot& shot : shots)
    text += to_string(shot.cell) + std::string(kAnswerNames[shot.answer]);
  return std::to_string(stable_hash(text));
}

std::optional<double> cached_skill(const Result<Json>& cache, const std::string& key) {
  if (!cache || !cache->contains(key) || !cache->at(key).is_number()) return std::nullopt;
  return std::clamp(cache->at(key).get<double>(), 0.0, 1.0);
}

}  // namespace

SkillTrend::SkillTrend(std::span<const Record> games, const std::string& cache, EngineQueue& engine,
                       std::function<void()> on_change)
    : engine_(engine), on_change_(std::move(on_change)) {
  const Result<Json> cached = parse_json(cache);
  for (const Record& game : std::views::reverse(games)) {
    if (games_.size() == kMostGames) break;
    std::vector<general::Shot> shots = game.game.shots();
    std::erase_if(shots,
                  [&game](const general::Shot& shot) { return shot.shooter != game.keeper; });
    if (shots.size() < kFewestShots) continue;
    games_.push_back({cache_key(shots), shots});
    points_.push_back({game.date, game.hinted, cached_skill(cached, games_.back().key)});
  }
  std::ranges::reverse(games_);
  std::ranges::reverse(points_);
  judge_next_game();
}

std::string SkillTrend::cache() const {
  Json skills = Json::object();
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
    judge_shot(game, 0, {}, 0, 0);
    return;
  }
}

void SkillTrend::judge_shot(std::size_t game, std::size_t shot, const general::Position& known,
                            double chances, double best_chances) {
  if (shot == games_[game].shots.size()) {
    points_[game].skill =
        general::Performance{.expected_hits = chances, .possible_hits = best_chances}.accuracy();
    judge_next_game();
    on_change_();
    return;
  }
  engine_.ask(HeatQuery{known}, [=, this](const Heat& heat) {
    const general::Shot& fired = games_[game].shots[shot];
    const general::ShotReview judged = review_shot(known, fired.cell, heat);
    general::Position next = known;
    next.record(fired.cell, fired.answer);
    judge_shot(game, shot + 1, next, chances + judged.chance, best_chances + judged.best_chance);
  });
}

}  // namespace seabattle::play
