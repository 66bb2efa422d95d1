// The same ways of writing a board, under other rules.

#include <gmock/gmock.h>

#include "board_form.h"

namespace seabattle::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kLatinLabels = "A B C D E F G H I J K L M N O P";
constexpr const char* kRussianLabels = "А Б В Г Д Е Ж З И К Л М Н О П Р";
constexpr const char* kUkrainianLabels = "А Б В Г Д Е Є Ж З И І Ї Й К Л М";
constexpr const char* kNumberLabels = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16";
constexpr const char* kLabelsFromZero = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

RuleSet sized(int width, int height) {
  return rule_set("size=" + std::to_string(width) + "x" + std::to_string(height) + ",ships=3-2");
}

/// Marks at both ends of the board, so that no shift or mirroring goes unseen.
std::string marks_for(const RuleSet& rules) {
  std::string marks(rules.cell_count(), '.');
  marks.replace(0, 4, "##.o");
  marks[rules.number_of({0, 2})] = 'o';
  marks.back() = 'x';
  return marks;
}

std::vector<Form> forms_of_width(int width) {
  const auto heading = [width](const char* all, const std::string& between, bool reversed = false) {
    std::vector<std::string> labels = split_words(all);
    labels.resize(width);
    if (reversed) std::ranges::reverse(labels);
    std::string line;
    for (const std::string& label : labels) line += (line.empty() ? "" : between) + label;
    return line + "\n";
  };
  const std::string frame = "+" + std::string(width, '-') + "+\n";
  const std::string empty_row = std::string(width + 2, ';') + "\n";
  std::string markdown_rule = "|---|";
  for (int i = 0; i < width; ++i) markdown_rule += ":-:|";
  return {
      {},
      {.between = ""},
      {.above = "Shots\nХод 12\n# 1\n2026-12-26\n\n", .below = "My turn.\n"},
      {.above = "=== Enemy ===\n==========\n", .below = "```\n"},
      {.above = "~ unknown, x miss, * hit, # sunk\n", .marks = {"~", "x", "*", "#"}},
      {.between = ",", .marks = with_empty_cells},
      {.between = "\t", .marks = {"", "miss", "Hit", "SUNK"}},
      {.above = "Row;" + heading(kLatinLabels, ";"),
       .before = "@;",
       .between = ";",
       .marks = with_empty_cells},
      {.above = "Enemy board" + empty_row + empty_row + ";;" + heading(kRussianLabels, ";"),
       .before = ";@;",
       .between = ";",
       .after = ";",
       .below = empty_row,
       .marks = with_empty_cells},
      {.before = "@.0,", .between = ",", .after = ",checked twice", .marks = with_empty_cells},
      {.before = "@,",
       .between = ",",
       .marks = {"", "miss", "hit", "sunk"},
       .labels = kLatinLabels},
      {.above = "| |" + heading(kLatinLabels, "|") + markdown_rule + "\n",
       .before = "| **@** | ",
       .between = " | ",
       .after = " |",
       .marks = with_spaces},
      {.above = frame,
       .before = "|",
       .between = "",
       .after = "|",
       .below = frame,
       .marks = with_spaces},
      {.before = "@ | ", .after = " |", .marks = with_spaces},
      {.before = "[", .between = "][", .after = "]", .marks = with_spaces},
      {.above = "board = [\n", .before = "  ['", .between = "', '", .after = "'],", .below = "]\n"},
      {.above = "   " + heading(kLatinLabels, " "),
       .before = "@  ",
       .marks = with_spaces,
       .labels = kRussianLabels},
      {.above = heading(kLatinLabels, " "), .before = "@ ", .labels = kLabelsFromZero},
      {.above = heading(kUkrainianLabels, " ", true), .before = "@ ", .mirrored = true},
      {.above = heading(kRussianLabels, "", true), .between = "", .mirrored = true},
      {.above = heading(kNumberLabels, "", true), .between = "", .mirrored = true},
      {.above = heading(kNumberLabels, " "),
       .before = "@ ",
       .marks = {".", "M", "H", "S"},
       .labels = kLatinLabels},
      {.before = "@ ", .below = heading(kLatinLabels, " "), .upside_down = true},
      {.before = "@", .between = "", .upside_down = true},
      {.after = " @", .upside_down = true},
      {.before = "@ ", .after = " @", .labels = kUkrainianLabels},
      {.after = "\n", .marks = {"-", "*", "x", "#"}},
      {.between = "", .marks = {"⬜", "⚪", "💥", "⬛"}}};
}

TEST(BoardSizes, EveryFormIsReadOnEveryShapeOfBoard) {
  for (const RuleSet& rules :
       {sized(4, 4), sized(5, 7), sized(8, 8), sized(16, 4), sized(4, 16), sized(16, 16)}) {
    const std::string marks = marks_for(rules);
    EXPECT_THAT(scanned(one_after_another(marks, marks), "", rules), ElementsAre(marks, marks))
        << rules;
    for (const Form& form : forms_of_width(rules.width())) {
      const std::string text = form.of(marks, ".ox#", rules.width());
      EXPECT_THAT(scanned(one_after_another(text, text), "", rules), ElementsAre(marks, marks))
          << text;
    }
  }
}

TEST(BoardSizes, TheMarksOfANarrowBoardAreNoLabels) {
  const RuleSet rules = sized(4, 4);
  const std::string marks =
      "#xo."
      "x..."
      "o..."
      "....";
  for (const Form& form : std::initializer_list<Form>{
           {.marks = {"0", "M", "H", "K"}}, {.between = ",", .marks = {"0", "o", "x", "s"}}}) {
    EXPECT_THAT(scanned(form.of(marks, ".ox#", 4), "", rules), ElementsAre(marks));
  }
}

TEST(BoardSizes, CellsAreNamedUpToPAnd16) {
  const RuleSet rules = sized(16, 16);
  const auto last_in = [&](const Form& form) {
    const std::string text = form.of(marks_for(rules), ".ox#", 16);
    return (*reading::BoardScanner(text, rules).next_position().value()).labels.name({15, 15});
  };
  EXPECT_EQ(last_in({}), "P 15");
  EXPECT_EQ(last_in({.above = kRussianLabels + std::string("\n"), .before = "@ "}), "Р16");
}

TEST(BoardSizes, ABoardOfAnotherSizeGetsOneMessageThatSaysSo) {
  for (const auto& [typed, expected] :
       std::vector<std::pair<RuleSet, RuleSet>>{{sized(6, 6), {}},
                                                {sized(8, 8), {}},
                                                {sized(12, 11), {}},
                                                {sized(10, 10), sized(8, 8)},
                                                {sized(10, 10), sized(4, 4)},
                                                {sized(5, 7), sized(7, 5)},
                                                {sized(10, 10), sized(16, 16)}}) {
    const std::string size = std::to_string(typed.width()) + "x" + std::to_string(typed.height());
    const std::string good = marks_for(expected);
    const std::vector<Form> forms = forms_of_width(typed.width());
    for (const int form : {0, 1, 7, 17, 18}) {
      const std::string text = forms[form].of(marks_for(typed), ".ox#", typed.width());
      EXPECT_THAT(
          scanned(one_after_another("Enemy:\n" + text, good), "", expected),
          ElementsAre(AllOf(HasSubstr("here is " + size + ", but"), HasSubstr("--rules")), good))
          << expected << "\n"
          << text;
    }
  }
  EXPECT_THAT(scanned(std::string(64, '.')), ElementsAre(HasSubstr("--rules 8x8")));
}

TEST(BoardSizes, ASpoiltRowIsNotTakenForAnotherSize) {
  const std::string sheet = ",A,B,C,D,E,F\n1,,o,,,,\n2,,,,,x,\nNaN,#,#,,,,\n4,,,,,,\n5,,,o,,,\n";
  EXPECT_THAT(scanned(sheet, "", sized(6, 5)), ElementsAre(::testing::Not(HasSubstr("--rules"))));
}

std::string fleet_read_from(const std::string& text, const RuleSet& rules) {
  const auto fleet = reading::BoardScanner(text, rules).next_fleet().value();
  return fleet ? fleet->marks() : said(fleet.error());
}

TEST(BoardSizes, FleetsAreReadInLetters) {
  const std::string kinds = "0abcdefghijklmnopqrst";
  const auto marks_with = [&](const std::string& water, char first) {
    std::vector<std::string> marks{water};
    for (int number = 0; number < general::kMostShips; ++number)
      marks.emplace_back(1, first + number);
    return marks;
  };
  for (const auto& [name, letters] : std::vector<std::pair<std::string, std::string>>{
           {"size=4x4,ships=4-4-4-4,touch=any", "abcdabcdabcdabcd"},
           {"size=5x4,ships=3-3-2-2-1,touch=any", "abccdab00dab00e00000"},
           {"size=4x4,ships=3-2-2,tell=ship", "aaa00000b0c0b0c0"},
           {"size=10x4,ships=2-2-2-2-2-2-2-2-2-2-1-1-1-1-1-1-1-1-1-1,touch=any",
            "abcdefghij"
            "abcdefghij"
            "klmnopqrs0"
            "t000000000"},
           {"hasbro",
            "aaaaabbbb0"
            "cde0000000"
            "cde0000000"
            "cd00000000" +
                std::string(60, '0')}}) {
    const RuleSet rules = rule_set(name);
    const std::string heading = std::string(kLatinLabels).substr(0, (2 * rules.width()) - 1) + "\n";
    EXPECT_EQ(fleet_read_from(letters, rules), letters);
    for (const Form& form : std::initializer_list<Form>{
             {.between = "", .marks = marks_with("0", 'a')},
             {.above = "My fleet\n", .marks = marks_with(".", 'a')},
             {.above = "  " + heading, .before = "@ ", .marks = marks_with("~", 'a')},
             {.above = "  " + heading, .before = "@ ", .marks = marks_with(".", 'A')},
             {.between = ",", .marks = marks_with("", 'a')},
             {.before = "@;", .between = ";", .marks = marks_with("", 'a')}}) {
      const std::string text = form.of(letters, kinds, rules.width());
      EXPECT_EQ(fleet_read_from(text, rules), letters) << text;
    }
  }
}

TEST(BoardSizes, LettersAreNeededOnlyWhereCellsDoNotSayEnough) {
  const std::string digits = "1110000011000000";
  EXPECT_EQ(fleet_read_from("aaa.\n....\nbb..\n....\n", sized(4, 4)), digits);
  EXPECT_EQ(fleet_read_from("###.\n....\n##..\n....\n", sized(4, 4)), digits);
  const RuleSet touching = rule_set("size=4x4,ships=3-2,touch=any");
  EXPECT_THAT(fleet_read_from(digits, touching), HasSubstr("the ships are a to b"));
  EXPECT_THAT(fleet_read_from("bbb0aa0000000000", touching), HasSubstr("the ship a has 2 cells"));
}

}  // namespace
}  // namespace seabattle::test
