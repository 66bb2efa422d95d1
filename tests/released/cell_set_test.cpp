#include <gtest/gtest.h>
#include <seabattle/rules/cell_set.h>

#include <cstddef>
#include <iterator>
#include <type_traits>

#include "samples.h"

namespace seabattle::pins {
namespace {

static_assert(std::forward_iterator<CellSet::Iterator>);
static_assert(std::is_same_v<CellSet::Iterator::value_type, Cell>);
static_assert(std::is_same_v<CellSet::Iterator::difference_type, std::ptrdiff_t>);

TEST(CellSet, InsertsAndErases) {
  CellSet set;
  EXPECT_TRUE(set.empty());
  set.insert(at("J9"));
  set.insert(at("B0"));
  set.insert(at("J9"));
  EXPECT_FALSE(set.empty());
  EXPECT_EQ(set.size(), 2);
  EXPECT_EQ(set, (CellSet{at("B0"), at("J9")}));
  set.erase(at("B0"));
  EXPECT_EQ(names_of(set), "J9");
}

TEST(CellSet, NamedSets) {
  EXPECT_EQ(CellSet::all().size(), 100);
  EXPECT_EQ(names_of(CellSet::row(6)), "A6 B6 C6 D6 E6 F6 G6 H6 I6 J6");
  EXPECT_EQ(names_of(CellSet::column(2)), "C0 C1 C2 C3 C4 C5 C6 C7 C8 C9");
  EXPECT_EQ(CellSet::rim().size(), 36);
  EXPECT_EQ(names_of(CellSet::rim() & cells("A4 B4 E0 E1 E8 E9 I4 J4")), "E0 A4 J4 E9");
}

TEST(CellSet, ContainsAndMeets) {
  const CellSet set = cells("A0 J9");
  EXPECT_TRUE(set.contains(at("J9")));
  EXPECT_FALSE(set.contains(at("I9")));
  EXPECT_TRUE(set.contains(cells("J9")));
  EXPECT_FALSE(set.contains(cells("I9 J9")));
  EXPECT_TRUE(set.meets(cells("I9 J9")));
  EXPECT_FALSE(set.meets(cells("I9")));
}

TEST(CellSet, RanksInReadingOrder) {
  const CellSet set = cells("A9 J0 E6");
  EXPECT_EQ(name_of(set.first()), "J0");
  EXPECT_EQ(name_of(set[0]), "J0");
  EXPECT_EQ(name_of(set[2]), "A9");
}

TEST(CellSet, Iterates) {
  const CellSet set = cells("A9 J0 E6");
  CellSet::Iterator next = set.begin();
  EXPECT_EQ(next, CellSet::Iterator(set));
  EXPECT_EQ(name_of(*next++), "J0");
  EXPECT_EQ(name_of(*++next), "A9");
  EXPECT_NE(next, CellSet::end());
  EXPECT_EQ(++next, CellSet::end());
  EXPECT_EQ(next, CellSet::Iterator());
}

TEST(CellSet, GrowsWithoutWrappingRound) {
  EXPECT_EQ(names_of(cells("J4").with_sides()), "J3 I4 J4 J5");
  EXPECT_EQ(names_of(cells("A9").with_border()), "A8 B8 A9 B9");
}

TEST(CellSet, GroupsBySharedSides) {
  const CellSet set = cells("A0 B0 B1 C2");
  EXPECT_EQ(names_of(set.group_at(at("B1"))), "A0 B0 B1");
  EXPECT_EQ(names_of(set.group_at(at("A1"))), "");
}

TEST(CellSet, Operators) {
  const CellSet left = cells("A0 B0");
  const CellSet right = cells("B0 J9");
  EXPECT_EQ(names_of(left | right), "A0 B0 J9");
  EXPECT_EQ(names_of(left & right), "B0");
  EXPECT_EQ(names_of(left - right), "A0");
  EXPECT_EQ(~left, CellSet::all() - left);
  EXPECT_LT(left, right);

  CellSet set = left;
  EXPECT_EQ(names_of(set |= right), "A0 B0 J9");
  EXPECT_EQ(names_of(set &= right), "B0 J9");
  EXPECT_EQ(names_of(set -= left), "J9");
}

TEST(CellSet, Hash) {
  EXPECT_EQ(CellSet().hash(), 0U);
  EXPECT_EQ(cells("A0 J9").hash(), 0x80740591FF3E7984U);
}

}  // namespace
}  // namespace seabattle::pins
