#include <gtest/gtest.h>
#include <seabattle/rules/board_reader.h>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

using Boards = std::vector<std::string>;

/// Each position's marks, or its problem.
Boards positions_in(const std::string& text) {
  std::istringstream input(text);
  BoardReader reader(input);
  Boards boards;
  while (const std::optional<Result<Position>> position = reader.next_position()) {
    boards.push_back(*position ? (*position)->marks() : position->error().text);
  }
  return boards;
}

/// Each fleet's digits, or its problem.
Boards fleets_in(const std::string& text) {
  std::istringstream input(text);
  BoardReader reader(input);
  Boards boards;
  while (const std::optional<Result<Fleet>> fleet = reader.next_fleet()) {
    boards.push_back(*fleet ? (*fleet)->digits() : fleet->error().text);
  }
  return boards;
}

std::string in_rows(const std::string& marks) {
  std::string rows;
  for (std::size_t i = 0; i < marks.size(); i += 10) rows += marks.substr(i, 10) + '\n';
  return rows;
}

static_assert(BoardReader::kLongestLine == 4096);
static_assert(static_cast<int>(BoardReader::Kind::fleet) == 0);
static_assert(static_cast<int>(BoardReader::Kind::position) == 1);

TEST(BoardReader, TakesTenRowsOrOneLine) {
  EXPECT_EQ(positions_in(in_rows(sample_marks) + '\n' + sample_marks),
            (Boards{sample_marks, sample_marks}));
  EXPECT_EQ(fleets_in(in_rows(sample_digits) + '\n' + sample_digits),
            (Boards{sample_digits, sample_digits}));
  EXPECT_EQ(positions_in("\n"), Boards{});
  EXPECT_EQ(fleets_in(""), Boards{});
}

TEST(BoardReader, TakesLabelsRulesAndLookalikes) {
  const std::string typed =
      "    А Б В Г Д Е Ж З И К\n"
      "   +-------------------+\n"
      " 1 |# # # # . # # # . .| 1\n"
      " 2 |… … … .|\n"
      " 3 |O . о . Х . . . . o|\n"
      "4.  .,o,.,.,.,.,o,.,.,.\n"
      "5)  ##.#......\n"
      "6.......o..\n"
      "ж   ...o.o...o\n"
      "H:  .o....o...\n"
      "09\t...o....o.\n"
      "10 │.o...o....│\n";
  EXPECT_EQ(positions_in(typed), Boards{sample_marks});
}

TEST(BoardReader, SaysWhatIsWrongWithAPosition) {
  const std::string nine_rows = in_rows(sample_marks.substr(10));
  const std::vector<std::pair<std::string, std::string>> faults{
      {nine_rows + "....?.....",
       R"(line 10: "?" is not a mark; use . unknown, o miss, x hit, # sunk)"},
      {nine_rows + "....\xFF.....", "line 10: the text is not UTF-8; save it as UTF-8"},
      {nine_rows + ".........", "line 10: 9 marks; a row has 10, and a board on one line has 100"},
      {"x", "line 1: 1 mark; a row has 10, and a board on one line has 100"},
      {nine_rows + ".,.,,.,.,.,.,.,.,.",
       "line 10: 9 marks; a row has 10, and a board on one line has 100; an empty cell needs its "
       "mark too"},
      {"\n" + nine_rows, "line 2: the board that starts here has 9 rows; it needs 10"},
      {"..........", "line 1: the board that starts here has 1 row; it needs 10"},
      {in_rows(sample_marks) + "..........\n", "line 1: 11 rows start here; a board has 10"},
      {std::string(4097, '.') + '\n' + sample_marks,
       "line 1: longer than 4096 bytes, so this is no file of boards"}};
  for (const auto& [text, words] : faults) EXPECT_EQ(positions_in(text), Boards{words});
}

TEST(BoardReader, AProblemCostsOnlyItsOwnFleet) {
  const std::string text =
      "2" + sample_digits.substr(1) + '\n' + std::string(100, '0') + '\n' + sample_digits;
  EXPECT_EQ(fleets_in(text),
            (Boards{R"(line 1: "2" is not a mark; a fleet has 1 for a ship and 0 for water)",
                    "line 2: no ship of 4 cells; one is needed", sample_digits}));
}

}  // namespace
}  // namespace seabattle::pins
