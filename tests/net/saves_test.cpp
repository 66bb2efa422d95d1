// Saved games, seats and settings under rules other than the classic.

#include <nlohmann/json.hpp>

#include "net/simulated_server.h"
#include "saves/saved_game.h"
#include "saves/saved_seat.h"
#include "saves/saved_shared_game.h"
#include "saves/settings.h"
#include "support/files.h"

namespace seabattle::saves {
namespace {

using nlohmann::json;

constexpr std::string_view kSampleRules = "size=5x4,ships=2-2-1,touch=any,turn=salvo,tell=ship";

std::string format_sample(const std::string& name) {
  return test::read_file(test::source_file("tests/data/formats/" + name + ".json"));
}

std::string patched(const std::string& name, const char* patch) {
  json document = json::parse(format_sample(name));
  document.merge_patch(json::parse(patch));
  return document.dump();
}

TEST(Saves, EverySampleIsWrittenAgainAsItWasRead) {
  for (const std::string format : {"1", "2"}) {
    const std::string game = format_sample("saved_game" + format);
    EXPECT_EQ(json::parse(to_text(*parse_saved_game(game))), json::parse(game));
    const std::string shared = format_sample("shared_game" + format);
    EXPECT_EQ(json::parse(to_text(*parse_shared_game(shared))), json::parse(shared));
  }
}

TEST(Saves, AGameOfFormat2KnowsWhichShipHasWhichLetter) {
  const SavedGame game = *parse_saved_game(format_sample("saved_game2"));
  EXPECT_EQ(game.rules, test::rule_set(kSampleRules));
  EXPECT_EQ(general::Fleet::from_ships(game.rules, game.progress.ships)->marks(),
            "000000b0000ba00c0a00");
  EXPECT_EQ(game.enemy_fleet.value().marks(), "bbaa00000000000c0000");
  EXPECT_EQ(game.shots.size(), 3);
}

TEST(Saves, AGameThatCouldNotGoOnIsDamaged) {
  for (const char* patch :
       {R"({"shots":["A 0","B 0"]})", R"({"shots":["A 0","B 0","F 0"]})", R"({"notes":["A 4"]})",
        R"({"enemy":"11110000000000010000"})", R"({"ships":[["A 0","B 0"]]})"}) {
    EXPECT_EQ(parse_saved_game(patched("saved_game2", patch)).error(), Unreadable::damaged)
        << patch;
  }
}

TEST(Saves, ShipsThatAreBeingPlacedMustBeLegalTogether) {
  const auto with_ships = [](const std::string& ships) {
    const std::string patch = R"({"enemy":null,"shots":[],"ships":[)" + ships + "]}";
    return parse_saved_game(patched("saved_game2", patch.c_str()));
  };
  EXPECT_EQ(with_ships(R"(["A 0","B 0"],["A 1","B 1"])")->progress.ships.size(), 2);
  for (const char* ships :
       {R"(["A 0","B 0"],["B 0","B 1"])", R"(["A 0","C 0"])", R"(["A 0","B 1"])",
        R"(["A 0","A 0"],["C 2","C 2"])", R"(["E 0","F 0"])", R"("A 0")", "[]"}) {
    EXPECT_EQ(with_ships(ships).error(), Unreadable::damaged) << ships;
  }
}

TEST(Saves, AFileWithRulesThatCannotBePlayedIsLeftForALaterVersion) {
  for (const char* patch : {R"({"format":3})", R"({"rules":"mines=3"})", R"({"rules":"size=4x4"})",
                            R"({"rules":null})", R"({"rules":7})"}) {
    EXPECT_EQ(parse_saved_game(patched("saved_game2", patch)).error(), Unreadable::newer) << patch;
  }
  EXPECT_EQ(parse_settings(format_sample("saved_game2")).error(), Unreadable::newer);
}

TEST(Saves, ASeatOfFormat2SendsItsSalvoAgain) {
  const SavedSeat seat = *parse_saved_seat(format_sample("saved_seat2"));
  net::Client client = net::Client::restore(seat.client).value();
  EXPECT_EQ(client.player().rules(), test::rule_set(kSampleRules));
  EXPECT_EQ(client.player().shots_in_flight().size(), 3);
  client.connect();
  EXPECT_THAT(encode(client.take_mail().at(0)), ::testing::HasSubstr(R"("protocol":2)"));
  const net::Welcome welcome{.seat = net::kHost, .heard = 1, .rules = client.hello().rules};
  client.receive(encode(net::ServerMessage(welcome)), {});
  EXPECT_EQ(encode(client.take_mail().at(0)), R"({"cells":["A 0","B 0","E 3"],"type":"salvo"})");

  for (const char* patch : {R"({"rules":"size=5x4,ships=2-2-1,touch=any,turn=salvo"})",
                            R"({"client":{"fleet":"000000a0000ab00c0b00"}})"}) {
    EXPECT_EQ(parse_saved_seat(patched("saved_seat2", patch)).error(), Unreadable::damaged)
        << patch;
  }
}

TEST(Saves, SettingsKeepTheRulesInFormat1) {
  const std::string text = with_setting(format_sample("settings1"), "rules", "salvo");
  EXPECT_EQ(json::parse(text).at("format"), 1);
  EXPECT_EQ(parse_settings(text)->rules, test::rule_set("salvo"));

  const Settings frozen = *parse_settings(format_sample("settings1_with_rules"));
  EXPECT_EQ(frozen.rules, test::rule_set("hasbro"));
  EXPECT_EQ(frozen.adviser_rules, test::rule_set("salvo"));
  EXPECT_EQ(frozen.adviser_board, "E 3 Hit\n");

  const Settings crowded = *parse_settings(with_setting(text, "rules", "size=4x4"));
  EXPECT_EQ(crowded.rules, RuleSet());
  EXPECT_THAT(crowded.ignored, ::testing::ElementsAre("rules"));
}

TEST(Saves, SettingsLetTheExpertLearnUnlessTheySayOtherwise) {
  EXPECT_TRUE(parse_settings(format_sample("settings1"))->learning.is_on);

  const Settings frozen = *parse_settings(format_sample("settings1_with_learning"));
  EXPECT_FALSE(frozen.learning.is_on);
  EXPECT_EQ(frozen.learning.since, "2026-12-25T09:30:00Z");

  const Settings wrong =
      *parse_settings(R"({"format": 1, "learning": "no", "learning_since": "yesterday"})");
  EXPECT_TRUE(wrong.learning.is_on);
  EXPECT_EQ(wrong.learning.since, "");
  EXPECT_THAT(wrong.ignored, ::testing::ElementsAre("learning", "learning_since"));
}

}  // namespace
}  // namespace seabattle::saves
