// Problems as values, and their words in three languages.

#include <gtest/gtest.h>

#include "base/percent.h"
#include "base/phrase.h"
#include "rules/fleet.h"
#include "words/words.h"

namespace seabattle {
namespace {

std::string said_in(words::Language language, const Problem& problem) {
  const auto pattern = [language](std::string_view english, long long count) {
    return words::translate(language, english, count);
  };
  const auto cell = [](Coordinates at) { return std::to_string((10 * at.row) + at.column); };
  return Voice{pattern, cell}.say(problem);
}

TEST(Problems, AreWordedInTheReadersLanguageAndLabels) {
  const Problem touching = Fleet::from_cells({{0, 0}, {1, 1}}).error();
  EXPECT_EQ(touching.text, "the ships at A 0 and B 1 touch");
  EXPECT_EQ(said_in(words::Language::ukrainian, touching), "кораблі в 0 і 11 торкаються");

  const Problem none = Fleet::from_cells({}).error();
  EXPECT_EQ(said_in(words::Language::english, none), "no ship of 4 cells; one is needed");
  EXPECT_EQ(said_in(words::Language::russian, none),
            "кораблей на 4 клетки: ни одного, а нужен один");
  EXPECT_EQ(said_in(words::Language::russian, Problem{"only text"}), "only text");
}

TEST(Problems, KeepPeoplesTextAsText) {
  EXPECT_EQ(problem("line %1: %2", 7, std::string("%1 %n cell(s)")).text, "line 7: %1 %n cell(s)");
}

TEST(Words, ChooseThePluralForm) {
  for (const auto& [count, ending] : std::vector<std::pair<int, std::string>>{{0, "клітинок"},
                                                                              {1, "клітинку"},
                                                                              {4, "клітинки"},
                                                                              {5, "клітинок"},
                                                                              {11, "клітинок"},
                                                                              {14, "клітинок"},
                                                                              {21, "клітинку"},
                                                                              {22, "клітинки"},
                                                                              {112, "клітинок"}}) {
    EXPECT_EQ(words::translate(words::Language::ukrainian, "ship of %n cell(s)", count),
              "корабель на %n " + ending);
  }
}

TEST(Percent, KeepsNoughtAndAHundredForWhatIsCertain) {
  EXPECT_EQ(percent(0), "0");
  EXPECT_EQ(percent(0.002), "<1");
  EXPECT_EQ(percent(0.415, 1), "41.5");
  EXPECT_EQ(percent(0.996), "99");
  EXPECT_EQ(percent(0.9996, 1), "99.9");
  EXPECT_EQ(percent(1, 1), "100.0");
}

}  // namespace
}  // namespace seabattle
