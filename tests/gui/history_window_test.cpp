// What the history and the review make of finished games.

#include <gmock/gmock.h>

#include <QHeaderView>
#include <QTreeView>
#include <filesystem>

#include "gui/paper/skill_chart.h"
#include "gui/person.h"
#include "record/record_json.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class PastGames : public ::testing::Test {
 protected:
  /// Ann wins it with 74 misses.
  static Record slow_win() {
    const PerSide<general::Fleet> fleets{sample_fleet(), other_fleet()};
    return {.players = {"Ann", "hard"},
            .fleets = {fleets[Side(0)], fleets[Side(1)]},
            .game = sample_game(sample_fleet(), other_fleet()),
            .winner = Side(0),
            .keeper = Side(0)};
  }

  /// With no miss at all.
  static Record hinted_win() {
    Record record = slow_win();
    record.game = general::Game();
    record.hinted = true;
    for (const general::Cell cell : other_fleet().cells()) {
      record.game.fire(cell, other_fleet());
    }
    return record;
  }

  void open_history(const std::vector<Record>& games) {
    std::string lines;
    for (const Record& game : games) lines += to_json(game) + '\n';
    std::filesystem::create_directories(person.scratch / "data");
    write_file(person.scratch / "data/history.jsonl", lines);
    person.push("history");
    ASSERT_TRUE(person.sees("list_remark", "game"));
  }

  std::string row_of(const char* table, int row, int first_column) {
    const QAbstractItemModel& rows = *person.find<QTreeView>(table).model();
    QStringList texts;
    for (int column = first_column; column < rows.columnCount(); ++column) {
      texts << rows.index(row, column).data().toString();
    }
    return texts.join(u'|').toStdString();
  }

  gui::SkillChart& chart() { return person.find<gui::SkillChart>("skill"); }

  Person person{"Ann"};
};

TEST_F(PastGames, AHintedGameIsMarkedAndSetsNoPersonalBest) {
  open_history({slow_win(), hinted_win()});
  EXPECT_EQ(row_of("games", 0, 1), "Ann (with the hint)|Computer (hard)|Ann won|10 : 0");
  EXPECT_EQ(row_of("games", 1, 1), "Ann|Computer (hard)|Ann won|1 : 0");
  EXPECT_EQ(row_of("opponent_stats", 0, 0), "Computer (hard)|2|2 (100%)|0|74.0|74");
  person.press(Qt::Key_Return);
  EXPECT_TRUE(person.sees("left_appraisal", "20 shots, 0 wasted, with the hint"));
}

TEST_F(PastGames, OneLookAtTheHintMarksTheGameEvenAfterItWasSaved) {
  fire_shots(battle_the_computer(person.window.model()), 1);
  person.press(Qt::Key_H, 2);
  person.push("leave");
  person.push("continue");
  person.choose("Stop game");
  person.choose("History and statistics");
  ASSERT_TRUE(person.sees("list_remark", "1 game"));
  EXPECT_THAT(row_of("games", 0, 1), HasSubstr("Ann (with the hint)|"));
  EXPECT_THAT(row_of("games", 0, 3), HasSubstr("won by resignation"));
  EXPECT_FALSE(person.shows("skill"));
}

TEST_F(PastGames, TheChartHasEachGamesSkillAndRemembersIt) {
  open_history({slow_win(), hinted_win()});
  ASSERT_TRUE(soon([&] { return chart().accessibleName().startsWith(u"Skill"); }));
  EXPECT_EQ(chart().accessibleName().toStdString(), "Skill: 34% over 1 game");
  ASSERT_EQ(chart().points().size(), 2U);
  EXPECT_NEAR(chart().points()[0].skill.value(), 0.34, 0.005);
  EXPECT_TRUE(chart().isVisible() && chart().points()[1].hinted);
  EXPECT_DOUBLE_EQ(chart().floor(), 0.2);
  person.take_picture("skill");

  // The first thing that the next window shows is the figure, and not "Working it out".
  Person next("Ann", 0, person.scratch / "data");
  next.push("history");
  ASSERT_TRUE(next.sees("list_remark", "2 games"));
  EXPECT_EQ(next.find<QWidget>("skill").accessibleName(), chart().accessibleName());
}

TEST_F(PastGames, EveryHeadingFitsItsColumnInEachLanguage) {
  person.window.resize(person.window.minimumSize());
  open_history(std::vector(12, hinted_win()));
  for (const auto& [menu, language, title] :
       {std::tuple("Language", "Українська", "Історія"),
        std::tuple("Мова (Language)", "Русский", "История"),
        std::tuple("Язык (Language)", "English", "History")}) {
    person.choose(menu, 1, language);
    ASSERT_TRUE(person.sees("list_title", title));
    QCoreApplication::processEvents();
    for (const char* table : {"games", "opponent_stats"}) {
      const QHeaderView& header = *person.find<QTreeView>(table).header();
      EXPECT_LE(header.length(), header.width()) << language;
      for (int column = 0; column < header.count(); ++column) {
        const QString heading = header.model()->headerData(column, Qt::Horizontal).toString();
        EXPECT_LT(header.fontMetrics().horizontalAdvance(heading), header.sectionSize(column))
            << heading.toStdString();
      }
    }
  }
}

TEST_F(PastGames, TheReviewStepsThroughThePlayersCostliestChoicesWorstFirst) {
  open_history({slow_win()});
  person.press(Qt::Key_Return);
  person.push("costliest");
  const std::string worst = person.reads("shot");
  EXPECT_EQ(worst,
            "Shot 135 of 187. Ann: G7, miss. Costly choice 1 of 5.\n"
            "Wasted: no ship could be there. The best was A8, with 100%.");
  person.take_picture("costliest");

  const play::Review& review = *person.window.model().review();
  double last_cost = 1;
  for (int rank = 1; rank <= 5; ++rank) {
    EXPECT_THAT(person.reads("shot"),
                ::testing::ContainsRegex("Ann: .*Costly choice " + std::to_string(rank) + " of 5"));
    const general::ShotReview& shot = review.shots()[review.step() - 1];
    EXPECT_LE(shot.best_chance - shot.chance, last_cost);
    last_cost = shot.best_chance - shot.chance;
    person.press(Qt::Key_C);
  }
  EXPECT_EQ(person.reads("shot"), worst);
}

}  // namespace
}  // namespace seabattle::test
