// Worked cases of the rules and the duel. They are plain data, so that a client in another language
// can be checked against them too.

#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "online/commitment.h"
#include "online/duel.h"
#include "support/files.h"

namespace seabattle::net::vectors {
namespace {

using Json = nlohmann::json;

Json section(const std::string& name) {
  Json cases = Json::parse(test::read_file(test::source_file("tests/data/vectors.json"))).at(name);
  EXPECT_FALSE(cases.empty()) << name;
  return cases;
}

std::string text(const Json& object, const std::string& field) { return object.at(field); }

std::optional<Side> side_of(const Json& seat) {
  return seat.is_null() ? std::nullopt : std::optional(Side(seat.get<int>()));
}

std::vector<std::pair<Cell, Answer>> shots_of(const Json& written) {
  std::vector<std::pair<Cell, Answer>> shots;
  std::istringstream words(written.get<std::string>());
  for (std::string word; words >> word;) {
    const Answer struck = word.at(2) == '#' ? Answer::kill : Answer::hit;
    shots.emplace_back(Cell(word[0] - 'A', word[1] - '0'), word[2] == 'o' ? Answer::miss : struck);
  }
  return shots;
}

/// Says whether the duel took the step.
bool take_step(Duel& duel, Json step) {
  if (step.is_string()) {
    return std::ranges::all_of(shots_of(step), [&duel](const auto& shot) {
      const Side shooter = duel.game().turn();
      return duel.apply(shooter, Fire{shot.first}) &&
             duel.apply(shooter.other(), Reply{shot.second});
    });
  }
  if (text(step, "type") == "abandon") {
    duel.abandon(side_of(step.at("viewer")).value(), side_of(step.at("absent")));
    return true;
  }
  step["n"] = 1;
  const Result<ServerMessage> message = decode_server_message(step.dump());
  if (!message) throw std::runtime_error(message.error().text);
  const auto& event = std::get<Event>(std::get<News>(*message).item);
  return static_cast<bool>(duel.apply(event.by, std::get<Move>(event.act)));
}

TEST(Vectors, Fleets) {
  for (const Json& given : section("fleets")) {
    const bool legal = static_cast<bool>(Fleet::from_digits(text(given, "digits")));
    EXPECT_EQ(legal, given.at("legal").get<bool>()) << text(given, "name");
  }
}

TEST(Vectors, Answers) {
  for (const Json& given : section("answers")) {
    const Fleet fleet = *Fleet::from_digits(text(given, "fleet"));
    CellSet fired;
    for (const auto& [cell, answer] : shots_of(given.at("shots"))) {
      EXPECT_EQ(fleet.answer(cell, fired), answer) << text(given, "name");
      fired.insert(cell);
    }
  }
}

TEST(Vectors, Positions) {
  for (const Json& given : section("positions")) {
    general::Position position;
    for (const auto& [cell, answer] : shots_of(given.at("shots"))) position.record(cell, answer);
    EXPECT_EQ(position.contradiction().has_value(), given.at("contradictory").get<bool>())
        << text(given, "name");
  }
}

TEST(Vectors, LiesShowAtTheSameAnswer) {
  for (const Json& given : section("lies")) {
    general::Position position;
    for (const auto& [cell, answer] : shots_of(given)) {
      ASSERT_FALSE(position.contradiction()) << given.dump();
      position.record(cell, answer);
    }
    EXPECT_TRUE(position.contradiction()) << given.dump();
  }
}

TEST(Vectors, Commitments) {
  for (const Json& given : section("commitments")) {
    EXPECT_EQ(commitment(text(given, "secret"), text(given, "fleet")), text(given, "hash"));
  }
}

TEST(Vectors, Duels) {
  for (const Json& given : section("duels")) {
    SCOPED_TRACE(text(given, "name"));
    Duel duel(Start{.first = kHost});
    for (const Json& step : given.at("steps")) {
      EXPECT_EQ(take_step(duel, step), !step.contains("refused")) << step.dump();
    }
    EXPECT_EQ(duel.phase(), Duel::Phase::finished);
    EXPECT_EQ(duel.record().winner, side_of(given.at("winner")));
    EXPECT_EQ(kReasonNames[duel.record().reason], text(given, "reason"));
  }
}

}  // namespace
}  // namespace seabattle::net::vectors
