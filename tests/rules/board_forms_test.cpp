// The many ways in which people write one position or one fleet.

#include <gmock/gmock.h>

#include <sstream>

#include "board_form.h"

namespace seabattle::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kLetters = "A B C D E F G H I J";

void expect_read(std::initializer_list<Form> forms) {
  for (const Form& form : forms) {
    EXPECT_THAT(scanned(form.of()), ElementsAre(kTyped)) << form.of();
    EXPECT_THAT(scanned(form.of() + "\n" + form.of()), ElementsAre(kTyped, kTyped)) << form.of();
  }
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

TEST(BoardForms, TitlesAndNotes) {
  expect_read({{.above = "Enemy board:\n"},
               {.above = "# 1\n"},
               {.above = "Поле противника, ход 12\n2026-12-26\n\n"},
               {.above = "=== Shots ===\n==========\n", .below = "==========\nMy turn.\n"},
               {.above = "######## Game two ########\n********************\n"},
               {.above = "----------\n", .below = "----------\n"},
               {.above = "```text\n", .below = "```\n"},
               {.below = ". unknown   o miss   x hit   # sunk\n"}});
}

TEST(BoardForms, Spreadsheets) {
  const std::string empty_row = ";;;;;;;;;;;;\n";
  expect_read(
      {{.between = ",", .marks = with_empty_cells},
       {.between = "\t", .marks = with_empty_cells},
       {.before = "\"", .between = "\",\"", .after = "\"", .marks = with_empty_cells},
       {.between = ",",
        .after = ",",
        .below = ",,,,,,,,,,\n,,,,,,,,,,\n",
        .marks = with_empty_cells},
       {.above = "A,B,C,D,E,F,G,H,I,J\n",
        .before = "@,",
        .between = ",",
        .marks = with_empty_cells},
       {.above = "sep=;\nRow;A;B;C;D;E;F;G;H;I;J\n",
        .before = "@;",
        .between = ";",
        .marks = with_empty_cells},
       {.above = "Enemy board" + empty_row + empty_row + ";;A;B;C;D;E;F;G;H;I;J;\n",
        .before = ";@;",
        .between = ";",
        .after = ";",
        .below = empty_row,
        .marks = with_empty_cells},
       {.before = "@.0,", .between = ",", .after = ",checked twice", .marks = with_empty_cells},
       {.above = ",,,,,,,,,\n", .between = ",", .below = ",,,,,,,,,\n"},
       {.before = "@,",
        .between = ",",
        .marks = {"", "miss", "Hit", "SUNK"},
        .labels = "2 3 4 5 6 7 8 9 10 11"}});
  const std::string trimmed_tabs =
      "\tA\tB\tC\tD\tE\tF\tG\tH\tI\tJ\n1\t\t\to\n2\n3\t\t\t\t\t#\t#"
      "\n4\to\t\t\t\t\t\t\t\t\to\n5\n6\n"
      "7\t\t\t\t\t\t\to\n8\tx\tx\n9\n10\t\t\to\t\t\t\t\to\n";
  EXPECT_THAT(scanned(trimmed_tabs), ElementsAre(kTyped));
  EXPECT_THAT(scanned(Form{.between = ",", .marks = {""}}.of(std::string(100, '.'))),
              ElementsAre(std::string(100, '.')));
}

TEST(BoardForms, TablesFramesAndLists) {
  expect_read(
      {{.above = "| |A|B|C|D|E|F|G|H|I|J|\n|---|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n",
        .before = "| **@** | ",
        .between = " | ",
        .after = " |",
        .marks = with_spaces},
       {.before = "│", .between = "│", .after = "│\n├─┼─┼─┼─┼─┼─┼─┼─┼─┼─┤", .marks = with_spaces},
       {.above = "+----------+\n",
        .before = "|",
        .between = "",
        .after = "|",
        .below = "+----------+\n",
        .marks = with_spaces},
       {.before = "@ | ", .after = " |", .marks = with_spaces},
       {.before = "[", .between = "][", .after = "]", .marks = with_spaces},
       {.above = "board = [\n",
        .before = "  ['",
        .between = "', '",
        .after = "'],",
        .below = "]\n"},
       {.before = "[\"", .between = "\", \"", .after = "\"],", .marks = with_empty_cells},
       {.before = "> "},
       {.above = std::string("   ") + kLetters + "\n",
        .before = "@  ",
        .marks = with_spaces,
        .labels = "0 1 2 3 4 5 6 7 8 9"}});
  std::string slashed = Form{.between = "", .after = "/"}.of();
  std::erase(slashed, '\n');
  EXPECT_THAT(scanned(slashed), ElementsAre(kTyped));
}

TEST(BoardForms, LabelsDecideTheDirections) {
  expect_read(
      {{.above = "J I H G F E D C B A\n", .mirrored = true},
       {.above = "КИЗЖЕДГВБА\n", .between = "", .mirrored = true},
       {.above = "10 9 8 7 6 5 4 3 2 1\n", .before = "@ ", .labels = kLetters, .mirrored = true},
       {.before = "@ ", .below = "  j i h g f e d c b a\n", .mirrored = true, .upside_down = true},
       {.before = "@", .between = "", .upside_down = true},
       {.before = "@", .between = "", .labels = kLetters},
       {.after = " @", .upside_down = true},
       {.before = "@ ", .after = " @", .labels = kLetters, .upside_down = true},
       {.before = "@;", .between = ";", .marks = with_empty_cells, .upside_down = true},
       {.before = "@) ", .labels = "1 2 3 4 5 6 7 8 9 0"}});
}

TEST(BoardForms, CommonMarks) {
  expect_read({{.marks = {"~", "O", "X", "#"}},
               {.marks = {".", "M", "H", "S"}},
               {.before = "@ ", .marks = {".", "M", "H", "K"}, .labels = kLetters},
               {.marks = {"-", "*", "x", "#"}},
               {.between = "", .marks = {"-", "o", "x", "#"}},
               {.between = "", .marks = {"_", "0", "+", "█"}},
               {.marks = {"?", "м", "р", "у"}},
               {.marks = {"·", "•", "×", "■"}},
               {.between = "", .marks = {"⬜\uFE0F", "⚪\uFE0F", "💥", "⬛"}},
               {.between = "", .marks = {"．", "ｏ", "ｘ", "＃"}},
               {.between = ",", .marks = {"", ".", "x", "#"}},
               {.above = "~ unknown, x miss, * hit, # sunk\n", .marks = {"~", "x", "*", "#"}},
               {.below = "x = miss\no = hit\n", .marks = {".", "x", "o", "#"}}});
}

TEST(BoardForms, DoubtfulMarksGetOneMessageWhoseAdviceWorks) {
  for (const auto& [form, key] : std::vector<std::pair<Form, std::string>>{
           {{.marks = {".", "o", "x", "X"}}, ".oxX"},
           {{.marks = {".", "o", "x", "O"}}, ".oxO"},
           {{.marks = {".", "o", "*", "#"}}, ".o*#"},
           {{.marks = {".", "-", "x", "#"}}, ".-x#"},
           {{.marks = {"~", ".", "x", "#"}}, "~.x#"},
           {{.between = "", .marks = {"U", "W", "H", "D"}}, "UWHD"},
           {{.marks = {"0", "1", "2", "3"}}, "0123"},
           {{.marks = {"0", "-1", "1", "2"}}, "0,-1,1,2"},
           {{.between = ";", .marks = {"", "/", "x", "#"}}, ",/,x,#"}}) {
    EXPECT_THAT(scanned(form.of()), ElementsAre(HasSubstr("--marks '" + key + "'"))) << form.of();
    EXPECT_THAT(scanned(form.of(), key), ElementsAre(kTyped)) << form.of();
  }
  EXPECT_THAT(scanned(Form{.marks = {"⬛", "o", "x", "⬜"}}.of()),
              ElementsAre(HasSubstr("--marks")));
  EXPECT_THAT(scanned(Form{}.of(), ".ox*"), ElementsAre(HasSubstr("line 3: \"#\" is not among")));
  EXPECT_FALSE(reading::MarkKey::parse(".ox"));
  EXPECT_FALSE(reading::MarkKey::parse(".oxx"));
}

TEST(BoardForms, ASlipIsNamedAndNeverShiftsTheBoard) {
  const std::string sheet = Form{.between = ",", .marks = with_empty_cells}.of();
  const std::string numbered = Form{.before = "@ "}.of();
  const std::string lettered =
      Form{.before = "@ ", .marks = {".", "M", "H", "S"}, .labels = kLetters}.of();
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {replaced(sheet, ",#,#", ",,#,#"), "cells, where another row has 11"},
           {replaced(Form{.before = "@\t", .between = "\t", .marks = with_empty_cells}.of(),
                     "\t\t#", "\t#"),
            "line 3: 10 cells"},
           {replaced(numbered, "5 .", "6 ."), "line 5: the row's label \"6\" is out of order"},
           {replaced(lettered, "H H H", "H H"), "line 8: 9 marks"},
           {replaced(Form{}.of(), "x x", "x x x"), "line 8: 11 marks"},
           {"J I H G F E D C A\n" + numbered, "line 1: the heading is not ten labels in order"},
           {"A B C D E F H G I J\n" + numbered, "line 1: the heading is not ten labels in order"},
           {Form{.after = "   . . . . . . . . . ."}.of(), "one board below the other"},
           {",,,,,,,,,\n" + replaced(sheet, ",,o,,,,,o,,", ",,,,,,,,,"), "number its rows"},
           {replaced(Form{.between = ","}.of(), "o,.,.", "o,,."), "an empty cell"},
           {"\xC0 \xC1 \xC2\n" + numbered, "line 1: the text is not UTF-8"}}) {
    EXPECT_THAT(scanned(text), ElementsAre(HasSubstr(words))) << text;
  }
}

TEST(BoardForms, CellsAreNamedInTheBoardsOwnLabels) {
  const auto name_in = [](const Form& form) {
    std::istringstream input(form.of());
    return (*reading::BoardScanner(input).next_position().value()).labels.name(cell("C 7"));
  };
  EXPECT_EQ(name_in({}), "C 7");
  EXPECT_EQ(name_in({.before = "@ "}), "C8");
  EXPECT_EQ(name_in({.above = "А Б В Г Д Е Ж З И К\n", .before = "@ "}), "В8");
  EXPECT_EQ(name_in({.above = "Р Е С П У Б Л И К А\n"}), "С8");
  EXPECT_EQ(name_in({.above = "1 2 3 4 5 6 7 8 9 10\n", .before = "@ ", .labels = kLetters}), "H3");
  EXPECT_EQ(name_in({.above = "1 2 3 4 5 6 7 8 9 10\n", .before = "@ "}), "column 3, row 8");
}

TEST(BoardForms, FleetsAreReadLikewise) {
  for (const Form& form : std::initializer_list<Form>{
           {.above = "My fleet\n", .marks = {".", "#"}},
           {.between = ",", .marks = {"", "1"}},
           {.above = ";A;B;C;D;E;F;G;H;I;J\n", .before = "@;", .between = ";", .marks = {"", "X"}},
           {.above = "J I H G F E D C B A\n",
            .before = "@ ",
            .marks = {"0", "1"},
            .mirrored = true,
            .upside_down = true},
           {.after = " @", .marks = {"0", "1"}},
           {.before = "[", .between = ", ", .after = "],", .marks = {"0", "1"}},
           {.between = "", .marks = {"🌊", "🚢"}},
           {.between = "", .marks = {"-", "O"}}}) {
    std::istringstream input(form.of(kFleetDigits, "01"));
    const auto fleet = reading::BoardScanner(input).next_fleet().value();
    EXPECT_EQ(fleet ? fleet->marks() : fleet.error().problem.text, kFleetDigits) << input.str();
  }
  std::string by_length(100, '0');
  const Fleet sample = sample_fleet();
  for (const Ship ship : sample.ships()) {
    for (const Cell part : ship.cells())
      by_length[part.index()] = static_cast<char>('0' + ship.length());
  }
  std::istringstream input(Form{.marks = {"0", "1", "2", "3", "4"}}.of(by_length, "01234"));
  EXPECT_EQ((*reading::BoardScanner(input).next_fleet().value()).marks(), kFleetDigits);
}

}  // namespace
}  // namespace seabattle::test
