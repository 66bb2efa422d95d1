#include <gtest/gtest.h>
#include <seabattle/engine/engine.h>
#include <seabattle/engine/placement.h>

#include <cstdint>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

struct SeededPlay {
  std::uint64_t seed = 0;
  std::string fleet;
  std::string shots;
};

std::vector<SeededPlay> released_play(Level level) {
  std::ifstream file(RELEASED_DATA "/seeded_play.txt");
  std::vector<SeededPlay> plays;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string name;
    SeededPlay play;
    words >> name >> play.seed >> play.fleet >> std::ws;
    std::getline(words, play.shots);
    if (name == kLevelNames[level]) plays.push_back(play);
  }
  return plays;
}

std::string shots_that_sink(const Fleet& fleet, Engine& engine) {
  std::vector<Cell> shots;
  for (Position known; known.afloat().total() > 0 && shots.size() < 100;) {
    shots.push_back(engine.choose_shot(known).value());
    known.record(shots.back(), fleet.answer(shots.back(), known.fired()));
  }
  return names_of(shots);
}

void expect_released_play(Level level) {
  std::vector<SeededPlay> plays = released_play(level);
  ASSERT_EQ(plays.size(), 5U);
#ifndef NDEBUG
  plays.resize(1);  // Without optimisation, a game of `hard` takes seconds.
#endif
  for (const SeededPlay& play : plays) {
    SCOPED_TRACE(play.seed);
    Engine engine({.level = level, .seed = play.seed});
    const Fleet fleet = engine.place_fleet();
    EXPECT_EQ(fleet.digits(), play.fleet);
    EXPECT_EQ(shots_that_sink(fleet, engine), play.shots);
  }
}

TEST(SeededPlay, Easy) { expect_released_play(Level::easy); }
TEST(SeededPlay, Medium) { expect_released_play(Level::medium); }
TEST(SeededPlay, Hard) { expect_released_play(Level::hard); }

TEST(SeededPlay, UniformFleets) {
  Random random(2026);
  EXPECT_EQ(names_of(uniform_fleet(random).cells()),
            "B0 C2 D2 E2 G2 H2 J2 J3 A4 E4 J4 E5 A6 B6 E6 E7 H7 H8 E9 J9");
  EXPECT_EQ(names_of(uniform_fleet(random).cells()),
            "F0 A1 B1 F1 H1 F2 J2 F4 G4 A5 A6 G6 A7 C7 D7 E7 G7 A8 C9 G9");
}

}  // namespace
}  // namespace seabattle::pins
