#include <gtest/gtest.h>
#include <seabattle/base/names.h>
#include <seabattle/base/result.h>
#include <seabattle/base/table.h>
#include <seabattle/rules/side.h>

#include <cstdint>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

namespace seabattle::pins {
namespace {

TEST(Names, SpellAndFindEachValue) {
  enum class Tide : std::uint8_t { low, high };
  constexpr Names<Tide, 2> kTides{{"low", "high"}};
  EXPECT_EQ(kTides.spellings[0], "low");
  EXPECT_EQ(kTides[Tide::high], "high");
  EXPECT_EQ(kTides.find("high"), Tide::high);
  EXPECT_EQ(kTides.find("High"), std::nullopt);
  EXPECT_THROW(kTides[static_cast<Tide>(2)], std::out_of_range);
}

TEST(Result, HoldsAValue) {
  Result<std::string> result(std::string("sea"));
  ASSERT_TRUE(result);
  *result += " battle";
  result->push_back('!');
  EXPECT_EQ(*std::as_const(result), "sea battle!");
  EXPECT_EQ(std::as_const(result)->size(), 11U);
}

TEST(Result, GivesUpAValueThatCannotBeCopied) {
  const std::unique_ptr<int> taken = *Result<std::unique_ptr<int>>(std::make_unique<int>(7));
  EXPECT_EQ(*taken, 7);
}

TEST(Result, HoldsAProblemInWords) {
  const Result<int> result = Problem{"it sank"};
  ASSERT_FALSE(result);
  const std::string& text = result.error().text;
  EXPECT_EQ(text, "it sank");
  EXPECT_EQ(Problem{.text = "it leaks"}.text, "it leaks");
}

TEST(Result, HoldsAnErrorOfAnyType) {
  const Result<std::string, int> result = 404;
  ASSERT_FALSE(result);
  EXPECT_EQ(result.error(), 404);
}

TEST(Table, HasAValueForEachKey) {
  Table<Side, int> table;
  EXPECT_EQ(table.values, (std::array{0, 0}));
  table[Side(1)] = 5;
  EXPECT_EQ(table.values, (std::array{0, 5}));
  EXPECT_EQ(std::as_const(table)[Side(1)], 5);
}

TEST(Table, FillsIteratesAndCompares) {
  auto table = Table<Side, int>::filled(3);
  for (int& value : table) ++value;
  EXPECT_EQ(std::accumulate(std::as_const(table).begin(), std::as_const(table).end(), 0), 8);
  EXPECT_EQ(table, (Table<Side, int>{{4, 4}}));
  EXPECT_NE(table, (Table<Side, int>{{4, 3}}));
}

}  // namespace
}  // namespace seabattle::pins
