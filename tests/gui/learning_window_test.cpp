#include "gui/person.h"
#include "play/kept_games.h"
#include "record/record_json.h"

namespace seabattle::test {
namespace {

constexpr int kSettingsMenu = 1;

/// Ann's games of long ago, each with the sample fleet.
std::string old_games(int count) {
  Record game = play::resigned_after({"B 1"});
  game.date = "2020-05-01T12:00:00Z";
  const std::string line = to_json(game) + '\n';
  std::string text;
  for (int i = 0; i < count; ++i) text += line;
  return text;
}

TEST(Learning, TheExpertKnowsARepeatedFleetUntilItIsToldToStopOrForget) {
  const Scratch scratch;
  const std::string folder = scratch / "";
  write_file(folder + "/history.jsonl", old_games(8));
  {
    Person ann("Ann", 0, folder);
    ann.push("expert");
    ann.push("computer");
    EXPECT_TRUE(ann.sees("learning", "The expert remembers your ships from 8 games."));
    ann.take_picture("learning");
    ann.place_by_keys(sample_fleet());
    while (soon([&] { return ann.enemy().takes_input || ann.shows("rematch"); }) &&
           !ann.shows("rematch")) {
      ann.click("enemy_field", ann.enemy().shots.open().first());
    }
    EXPECT_EQ(ann.reads("headline"), "You lose");
    EXPECT_LE(ann.own().shots.misses().size(), 8);

    ann.push("rematch");
    EXPECT_TRUE(ann.sees("learning", "9 games"));
    ann.choose("The expert learns from my games", kSettingsMenu);
    EXPECT_TRUE(soon([&] { return ann.reads("learning").empty(); }));
  }
  EXPECT_FALSE(gui::WindowModel(options_for(folder)).settings().learning().is_on);

  // The game above may have begun within this very second, and so would not be forgotten.
  write_file(folder + "/history.jsonl", old_games(8));
  Person ann("Ann", 0, folder);
  ann.push("computer");
  ann.choose("The expert learns from my games", kSettingsMenu);
  EXPECT_TRUE(ann.sees("learning", "8 games"));
  ann.choose("Make the expert forget my games", kSettingsMenu);
  ann.take_picture("forget");
  QTest::keyClick(ann.dialog(), Qt::Key_Tab);
  QTest::keyClick(ann.dialog()->focusWidget(), Qt::Key_Space);
  EXPECT_TRUE(ann.sees("learning", "starting with this one."));
  EXPECT_EQ(read_file(folder + "/history.jsonl"), old_games(8));
  EXPECT_NE(gui::WindowModel(options_for(folder)).settings().learning().since, "");
}

TEST(Learning, ReadsOnlyTheEndOfALongHistoryOfSeveralFiles) {
  const Scratch scratch;
  write_file(scratch / "history.jsonl", old_games(10'000));
  write_file(scratch / "history-2.jsonl", "the latest\n");
  const gui::History history(QString::fromStdString(scratch / ""), {});
  const std::string text = history.recent_text();
  EXPECT_LT(text.size(), 1'000'000U);
  EXPECT_TRUE(text.ends_with(old_games(200) + "the latest\n"));
}

}  // namespace
}  // namespace seabattle::test
