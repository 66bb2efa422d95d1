// What the window keeps on disk.

#include <gmock/gmock.h>

#include <QDir>
#include <filesystem>
#include <thread>

#include "gui/options_for.h"
#include "gui/play/tables.h"
#include "gui/system/languages.h"
#include "record/record_json.h"

namespace seabattle::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class StoreTest : public ::testing::Test {
 protected:
  StoreTest() { std::filesystem::create_directories(folder + "/unfinished"); }

  static std::string complaints(gui::WindowModel& model) {
    return model.take_complaints().join(u'\n').toStdString();
  }

  static Record game_against(const std::string& opponent, Side keeper) {
    const PerSide<general::Fleet> fleets{sample_fleet(), other_fleet()};
    Record game{.fleets = {fleets[Side(0)], fleets[Side(1)]},
                .game = sample_game(fleets[Side(0)], fleets[Side(1)]),
                .winner = Side(0),
                .keeper = keeper};
    game.players[keeper.other()] = opponent;
    return game;
  }

  gui::History history(QStringList& said) const {
    return {QString::fromStdString(folder), [&said](const QString& text) { said << text; }};
  }

  Scratch scratch;
  std::string folder = scratch / "data";
};

TEST_F(StoreTest, AnUnfinishedGameGoesOnWhereItStopped) {
  Record before;
  {
    gui::WindowModel model(options_for(folder));
    play::Session& session = battle_the_computer(model, Level::expert);
    fire_shots(session, 1);
    session.resign();
    session.ask_rematch();
    session.place_at_random();
    session.confirm();
    ASSERT_TRUE(soon([&] { return session.stage() == Stage::my_turn; }));
    fire_shots(session, 12);
    session.toggle_note(cell("J 9"));
    while (session.stage() == Stage::my_turn) session.fire(known(session).open().first());
    before = session.record();
  }
  gui::WindowModel model(options_for(folder));
  model.settings().set_level(Level::easy);
  model.continue_game();
  play::Session& session = *model.session();
  EXPECT_EQ(session.record(), before);
  EXPECT_EQ(session.stage(), Stage::their_turn);
  EXPECT_EQ(session.notes(), cells({"J 9"}));
  EXPECT_EQ(session.score(), (PerSide<int>{0, 1}));
  ASSERT_TRUE(soon([&] { return session.stage() == Stage::my_turn; }));
  fire_shots(session);
  EXPECT_EQ(session.record().reason, Reason::sunk);
  model.close_all();
  EXPECT_FALSE(model.has_unfinished_game());
  EXPECT_EQ(complaints(model), "");
}

TEST_F(StoreTest, HalfAFleetIsKeptToo) {
  gui::WindowModel model(options_for(folder));
  model.play_computer();
  model.close_all();
  EXPECT_FALSE(model.has_unfinished_game());
  model.play_computer();
  model.session()->confirm();
  model.continue_game();
  EXPECT_THAT(model.session()->draft().placed(),
              ElementsAre(general::Ship(general::Cell(), 4, Direction::across)));
  EXPECT_EQ(model.session()->draft().in_hand().value().length(), 3);
}

TEST_F(StoreTest, TwoWindowsEachKeepTheirOwnGame) {
  gui::WindowModel first(options_for(folder));
  gui::WindowModel second(options_for(folder));
  fire_shots(battle_the_computer(first, Level::easy), 2);
  EXPECT_FALSE(second.has_unfinished_game());
  fire_shots(battle_the_computer(second, Level::medium), 3);
  first.close_all();
  second.close_all();
  first.continue_game();
  second.continue_game();
  EXPECT_THAT(
      (std::array{known(*first.session()).fired().size(), known(*second.session()).fired().size()}),
      ::testing::UnorderedElementsAre(2, 3));
}

TEST_F(StoreTest, ADamagedSaveIsReportedAndKept) {
  const std::string sound = read_file(source_file("tests/data/formats/saved_game1.json"));
  const auto with = [&](const std::string& part, const std::string& other) {
    return std::string(sound).replace(sound.find(part), part.size(), other);
  };
  int copy = 1;
  for (const std::string& damaged :
       {sound.substr(0, 100), std::string(), with("hard", "hardest"), with("\"B 1\"", "\"A 0\""),
        with("\"G 0\"", "\"G 1\""), with(R"("enemy": "1)", R"("enemy": "0)"),
        with("[2, 1]", "[2]")}) {
    write_file(folder + "/unfinished/a.json", damaged);
    gui::WindowModel model(options_for(folder));
    EXPECT_FALSE(model.has_unfinished_game()) << damaged;
    const std::string kept =
        folder + "/unfinished/a.json.damaged" + (copy == 1 ? "" : "-" + std::to_string(copy));
    EXPECT_EQ(complaints(model), "A file is damaged. It is kept as " + kept + ".");
    EXPECT_EQ(read_file(kept), damaged);
    ++copy;
  }
}

TEST_F(StoreTest, ASaveOfFormat1Opens) {
  write_file(folder + "/unfinished/a.json.lock", "");  // As a crash leaves it.
  write_file(folder + "/unfinished/a.json",
             "\xEF\xBB\xBF" + read_file(source_file("tests/data/formats/saved_game1.json")));
  gui::WindowModel model(options_for(folder));
  model.continue_game();
  const Record game = model.session()->record();
  EXPECT_EQ(game.players[Side(1)], "hard");
  EXPECT_EQ(game.date, "2026-12-25T09:30:00Z");
  EXPECT_EQ(game.fleets[Side(0)], sample_fleet());
  EXPECT_EQ(known(*model.session()), position("x..........o"));
  EXPECT_EQ(model.session()->score(), (PerSide<int>{2, 1}));
}

TEST_F(StoreTest, SettingsOfFormat1Open) {
  write_file(folder + "/settings.json",
             read_file(source_file("tests/data/formats/settings1.json")));
  gui::WindowModel model(options_for(folder, ""));
  const gui::Settings& settings = model.settings();
  EXPECT_EQ(complaints(model), "");
  EXPECT_EQ(settings.name().toStdString(), "Оля");
  EXPECT_EQ(settings.language().toStdString(), "uk");
  EXPECT_EQ(settings.theme().toStdString(), "dark");
  EXPECT_TRUE(settings.muted());
  EXPECT_EQ(settings.level(), Level::expert);
  EXPECT_EQ(settings.clock(), 30);
  EXPECT_EQ(settings.addresses().join(u' ').toStdString(),
            "https://example.org/sea/ 192.0.2.7:4321");
  QWidget window;
  ASSERT_TRUE(window.restoreGeometry(settings.window()));
  EXPECT_EQ(window.size(), QSize(900, 600));
}

TEST_F(StoreTest, SettingsAreRememberedAndTwoWindowsLoseNone) {
  {
    gui::WindowModel first(options_for(folder, ""));
    gui::WindowModel second(options_for(folder, ""));
    first.set_name(QStringLiteral("Оля"));
    second.settings().set_language(QStringLiteral("uk"));
    first.join(net::Invitation::parse("127.0.0.1:1/secretcode").value());
    second.open_room(net::Invitation::parse_base("https://127.0.0.1:2/sea").value(), Level::easy);
    first.settings().set_muted(true);
  }
  gui::WindowModel model(options_for(folder, ""));
  EXPECT_EQ(model.name().toStdString(), "Оля");
  EXPECT_EQ(model.settings().language().toStdString(), "uk");
  EXPECT_TRUE(model.settings().muted());
  EXPECT_EQ(model.settings().addresses().join(u' ').toStdString(),
            "https://127.0.0.1:2/sea/ 127.0.0.1:1");
}

TEST_F(StoreTest, DamagedSettingsAreKeptAndNewerOnesLeftAlone) {
  const std::string path = folder + "/settings.json";
  write_file(path, R"({"format": 1, "name": )");
  gui::WindowModel damaged(options_for(folder));
  damaged.settings().set_muted(true);
  EXPECT_THAT(complaints(damaged), HasSubstr("is damaged"));
  EXPECT_EQ(read_file(path + ".damaged"), R"({"format": 1, "name": )");
  EXPECT_TRUE(gui::WindowModel(options_for(folder)).settings().muted());

  write_file(path, R"({"format": 2})");
  gui::WindowModel older(options_for(folder));
  older.settings().set_muted(true);
  EXPECT_TRUE(older.settings().muted());
  EXPECT_EQ(complaints(older),
            path + " is from a newer version of Sea Battle, and is left as it is.");
  EXPECT_EQ(read_file(path), R"({"format": 2})");
}

TEST_F(StoreTest, ANameCutInsideAnEmojiCostsNoSettings) {
  write_file(folder + "/settings.json",
             R"({"format": 1.0, "name": "\\ud83d\ud83d!\ud83d\ude00", "clock": 30.0})");
  gui::WindowModel model(options_for(folder, ""));
  EXPECT_EQ(complaints(model), "");
  EXPECT_EQ(model.name().toStdString(), "\\ud83d!😀");
  EXPECT_EQ(model.settings().clock(), 30);
}

TEST_F(StoreTest, WhatIsWrongWithARecordIsSaidInThePlayersLanguage) {
  const gui::Language ukrainian(QStringLiteral("uk"));
  std::string line = to_json(game_against("Bob", Side(1)));
  line.replace(line.find(sample_fleet().digits()), 3, "111");
  write_file(folder + "/games.jsonl", line);
  const gui::GameList list = gui::History::read({QString::fromStdString(folder + "/games.jsonl")});
  EXPECT_EQ(list.problems.value(0).toStdString(),
            "Пропущено в games.jsonl: рядок 1: флот гравця \"Bob\" порушує правила: корабель у A 0 "
            "зігнутий або торкається іншого.");
}

TEST_F(StoreTest, AWrongSettingIsNamedAndCostsOnlyItself) {
  write_file(folder + "/settings.json",
             R"({"format": 1, "clock": 2, "language": "uk", "later": []})");
  gui::WindowModel model(options_for(folder));
  EXPECT_EQ(complaints(model),
            "“clock” in " + folder + "/settings.json has a wrong value, and is ignored.");
  EXPECT_EQ(model.settings().clock(), 0);
  EXPECT_EQ(model.settings().language().toStdString(), "uk");
}

TEST_F(StoreTest, AFolderThatCannotBeWrittenIsSaidAndTheGameGoesOn) {
  write_file(scratch / "file", "");
  gui::WindowModel model(options_for(scratch / "file/data"));
  play::Session& session = battle_the_computer(model);
  fire_shots(session);
  EXPECT_EQ(session.stage(), Stage::finished);
  const std::string said = complaints(model);
  EXPECT_THAT(said, HasSubstr("Cannot write"));
  EXPECT_THAT(said, HasSubstr("could not be added to the history"));
}

TEST_F(StoreTest, TheHistoryGoesOnBesideAFileThatIsNotOne) {
  write_file(folder + "/history.jsonl", "a shopping list\n");
  QStringList said;
  for (int i = 0; i < 2; ++i) history(said).add(game_against("Bob", Side(0)));
  EXPECT_EQ(read_file(folder + "/history.jsonl"), "a shopping list\n");
  ASSERT_EQ(said.size(), 1);
  EXPECT_THAT(said[0].toStdString(), HasSubstr("goes on in " + folder + "/history-2.jsonl"));
  const gui::GameList list = gui::History::read(history(said).files());
  EXPECT_EQ(list.games.size(), 2U);
  EXPECT_THAT(list.problems.value(0).toStdString(), HasSubstr("history.jsonl: line 1"));
}

TEST_F(StoreTest, ARecordThatCannotBeReadIsNamed) {
  for (const std::string& path : {folder, folder + "/missing", std::string("/proc/self/mem")}) {
    const gui::GameList list = gui::History::read({QString::fromStdString(path)});
    EXPECT_EQ(list.problems.join(u' ').toStdString(), "Cannot read " + path + ".");
  }
}

TEST_F(StoreTest, TwoWritersLoseNoGameAndTheStatisticsGoByOpponent) {
  QStringList said;
  const auto write = [&](const std::string& opponent, Side keeper, int count) {
    for (int i = 0; i < count; ++i) history(said).add(game_against(opponent, keeper));
  };
  {
    const std::jthread other([&] { write("Bob", Side(1), 30); });
    write("Bob", Side(0), 10);
    write("hard", Side(1), 5);
  }
  const auto list = std::make_shared<gui::GameList>(gui::History::read(history(said).files()));
  const gui::TextTable::Content table = gui::Tables::opponent_stats(list);
  ASSERT_EQ(table.rows, 2U);
  const std::string misses = std::to_string(list->games[0].game.misses(Side(0)));
  EXPECT_EQ(table.row(0).join(u'|').toStdString(), "Bob|40|10 (25%)|30|" + misses + ".0|" + misses);
  EXPECT_EQ(table.row(1).join(u'|').toStdString(), "Computer (hard)|5|0 (0%)|5|—|—");
}

}  // namespace
}  // namespace seabattle::test
