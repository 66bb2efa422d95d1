#include <gtest/gtest.h>
#include <seabattle/rules/cell.h>

#include <type_traits>

namespace seabattle::pins {
namespace {

static_assert(kBoardSize == 10);
static_assert(Cell::kCount == 100);
static_assert(std::is_same_v<PerCell<int>, Table<Cell, int>>);

TEST(Cell, IsNumberedInReadingOrder) {
  constexpr Cell kCell(3, 7);
  EXPECT_EQ(kCell.column(), 3);
  EXPECT_EQ(kCell.row(), 7);
  EXPECT_EQ(kCell.index(), 73);
  EXPECT_EQ(Cell::from_index(73), kCell);
  EXPECT_EQ(Cell(), Cell(0, 0));
  EXPECT_LT(Cell(9, 0), Cell(0, 1));
}

TEST(Cell, ExistsOnlyOnTheBoard) {
  EXPECT_TRUE(Cell::exists(0, 0));
  EXPECT_TRUE(Cell::exists(9, 9));
  EXPECT_FALSE(Cell::exists(-1, 0));
  EXPECT_FALSE(Cell::exists(0, -1));
  EXPECT_FALSE(Cell::exists(10, 0));
  EXPECT_FALSE(Cell::exists(0, 10));
}

TEST(Cell, HasOneSpelling) {
  EXPECT_EQ(to_string(Cell(0, 5)), "A 5");
  EXPECT_EQ(to_string(Cell(9, 0)), "J 0");
  EXPECT_EQ(parse_cell("C 9"), Cell(2, 9));
  for (const char* text : {"", "A5", "a 5", "A  5", "A-5", "K 0", "A 10", "A 5\n"}) {
    EXPECT_EQ(parse_cell(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace seabattle::pins
