#include "rules/board_reader.h"

#include <gmock/gmock.h>

#include <functional>
#include <sstream>

#include "support/samples.h"

namespace seabattle::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string marks() { return position("o.x.......##......o").marks(); }

/// Ten lines, each made from a row's number and its marks.
std::string rows(std::string_view board,
                 const std::function<std::string(int, std::string)>& dress) {
  std::string text;
  for (int row = 0; row < 10; ++row) {
    text += dress(row, std::string(board.substr(10UL * row, 10))) + "\n";
  }
  return text;
}

std::string plain(std::string_view board) {
  return rows(board, [](int, std::string row) { return row; });
}

std::string spread(const std::string& row, const std::string& gap) {
  std::string text;
  for (const char mark : row) text += gap + mark;
  return text;
}

std::vector<std::string> positions_in(const std::string& text) {
  std::istringstream input(text);
  BoardReader reader(input);
  std::vector<std::string> found;
  while (const auto next = reader.next_position()) {
    found.push_back(*next ? (*next)->marks() : next->error().text);
  }
  return found;
}

std::vector<std::string> fleets_in(const std::string& text) {
  std::istringstream input(text);
  BoardReader reader(input);
  std::vector<std::string> found;
  while (const auto next = reader.next_fleet()) {
    found.push_back(*next ? (*next)->digits() : next->error().text);
  }
  return found;
}

TEST(BoardReader, TakesBothShapesInOneFile) {
  EXPECT_THAT(positions_in(marks() + "\n" + plain(marks()) + plain(marks()) + "\n\n" + marks()),
              ElementsAre(marks(), marks(), marks(), marks()));
}

TEST(BoardReader, TakesPositionsAsPeopleTypeThem) {
  const auto from_one = [](int n, const std::string& row) {
    return std::to_string(n + 1) + spread(row, " ");
  };
  for (const std::string& text : {
           "\uFEFF" + rows(marks(), [](int, const std::string& row) { return row + " \r"; }),
           "  A B C D E F G H I J\n" + rows(marks(), from_one),
           "  А Б В Г Д Е Є Ж З И\n" + rows(marks(), from_one),
           rows(marks(), [](int n, const std::string& row) { return std::to_string(n) + row; }),
           rows(marks(),
                [](int n, const std::string& row) { return std::to_string(n + 1) + ". " + row; }),
           rows(marks(), [](int, const std::string& row) { return spread(row, "|") + "|\n+-+-+"; }),
           rows(marks(), [](int, const std::string& row) { return spread(row, ";") + "\n"; }),
           "О.Х……." + marks().substr(10),
           "O.X" + marks().substr(3),
       }) {
    EXPECT_THAT(positions_in(text), ElementsAre(marks())) << text;
  }
}

TEST(BoardReader, TellsAFleetsLabelsFromItsDigits) {
  for (const int first : {0, 1}) {
    for (const char* gap : {"", " "}) {
      const std::string text = rows(kFleetDigits, [&](int n, const std::string& row) {
        return std::to_string(n + first) + " " + spread(row, gap);
      });
      EXPECT_THAT(fleets_in(text), ElementsAre(kFleetDigits)) << text;
    }
  }
  EXPECT_THAT(
      fleets_in(rows(kFleetDigits, [](int, const std::string& row) { return spread(row, " "); })),
      ElementsAre(kFleetDigits));
}

TEST(BoardReader, AFaultNamesItsLineAndCostsOnlyItsBoard) {
  std::string typo = plain(marks());
  typo[24] = '?';
  EXPECT_THAT(positions_in(typo + plain(marks())),
              ElementsAre(StartsWith("line 3: \"?\" is not a mark"), marks()));
  EXPECT_THAT(positions_in(marks() + "\nMy game\n" + marks()),
              ElementsAre(marks(), "line 2: \"My game\" is no row of a board", marks()));
  EXPECT_THAT(positions_in(marks().substr(1) + "\n" + marks()),
              ElementsAre(StartsWith("line 1: 99 marks"), marks()));
  EXPECT_THAT(positions_in(plain(marks()).substr(11) + "\n" + plain(marks())),
              ElementsAre("line 1: the board that starts here has 9 rows; it needs 10", marks()));
}

TEST(BoardReader, ARowTooManyOrTooFewSpoilsItsWholeRun) {
  const std::string board = plain(marks());
  EXPECT_THAT(positions_in("..........\n" + board + "\n" + board),
              ElementsAre("line 1: 11 rows start here; a board has 10", marks()));
  EXPECT_THAT(positions_in(board.substr(11) + board), ElementsAre(StartsWith("line 1: 19 rows")));
  EXPECT_THAT(positions_in("- - - - - - - - - -\n" + board.substr(11)),
              ElementsAre(HasSubstr("has 9 rows")));
}

TEST(BoardReader, NamesAnIllegalFleetAndAnOldEncoding) {
  EXPECT_THAT(fleets_in("\n" + std::string(100, '0')),
              ElementsAre("line 2: no ship of 4 cells; one is needed"));
  EXPECT_THAT(positions_in("\xEE" + marks().substr(1)), ElementsAre(HasSubstr("not UTF-8")));
}

TEST(BoardReader, GivesUpOnAnEndlessLine) {
  EXPECT_THAT(positions_in(std::string(10'000, '.') + "\n" + marks()),
              ElementsAre(StartsWith("line 1: longer than 4096 bytes")));
}

}  // namespace
}  // namespace seabattle::test
