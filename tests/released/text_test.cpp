#include <gtest/gtest.h>
#include <seabattle/base/text.h>

#include <cstdint>
#include <string>

namespace seabattle::pins {
namespace {

TEST(Text, Constants) {
  EXPECT_EQ(kByteOrderMark, "\xEF\xBB\xBF");
  EXPECT_EQ(kReplacementCharacter, U'\uFFFD');
}

TEST(Text, DecodesAndEncodesUtf8) {
  EXPECT_EQ(decode_utf8("aї…🚢"), U"aї…🚢");
  EXPECT_EQ(encode_utf8(U"aї…🚢"), "aї…🚢");
}

TEST(Text, EachByteThatIsNotUtf8IsReplaced) {
  EXPECT_EQ(decode_utf8("x\xFFy"), U"x\uFFFDy");
  EXPECT_EQ(decode_utf8("\xE2\x80"), U"\uFFFD\uFFFD");                      // Cut short.
  EXPECT_EQ(decode_utf8("\xC0\x80"), U"\uFFFD\uFFFD");                      // Overlong.
  EXPECT_EQ(decode_utf8("\xED\xA0\x80"), U"\uFFFD\uFFFD\uFFFD");            // A surrogate.
  EXPECT_EQ(decode_utf8("\xF4\x90\x80\x80"), U"\uFFFD\uFFFD\uFFFD\uFFFD");  // Past Unicode.
}

TEST(Text, Trimmed) {
  EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
  EXPECT_EQ(trimmed(" \n"), "");
}

TEST(Text, FirstCharacters) {
  EXPECT_EQ(first_characters("море", 3), "мор");
  EXPECT_EQ(first_characters("море", 9), "море");
}

TEST(Text, ParseNumberTakesAllOrNothing) {
  EXPECT_EQ(parse_number<int>("-42"), -42);
  EXPECT_EQ(parse_number<double>("0.25"), 0.25);
  EXPECT_EQ(parse_number<std::uint64_t>("18446744073709551615"), UINT64_MAX);
  for (const char* text : {"", " 1", "1 ", "+1", "1x", "1.5", "2147483648"}) {
    EXPECT_EQ(parse_number<int>(text), std::nullopt) << text;
  }
}

TEST(Text, PrintableSpellsOutControls) {
  EXPECT_EQ(printable("a\n\r\t\x1B\x7F"), R"(a\n\r\t\x1b\x7f)");
  EXPECT_EQ(printable("\u0085\u2028\uFEFF"), "\\x85\\u2028\\ufeff");
  EXPECT_EQ(printable(encode_utf8(std::u32string{0x202E, 0x2066})), "\\u202e\\u2066");
  EXPECT_EQ(printable("ї\xFF"), "ї\uFFFD");
}

TEST(Text, PrintableCutsAtItsLimit) {
  EXPECT_EQ(printable("море", 4), "море");
  EXPECT_EQ(printable("море", 3), "мор…");
  EXPECT_EQ(printable(std::string(201, 'a')), std::string(200, 'a') + "…");
}

TEST(Text, InQuotes) {
  EXPECT_EQ(in_quotes("a\nb"), R"("a\nb")");
  EXPECT_EQ(in_quotes("море", 2), "\"мо…\"");
  EXPECT_EQ(in_quotes(std::string(61, 'a')), '"' + std::string(60, 'a') + "…\"");
}

TEST(Text, Counted) {
  EXPECT_EQ(counted(0, "cell"), "0 cells");
  EXPECT_EQ(counted(1, "cell"), "1 cell");
  EXPECT_EQ(counted(5'000'000'000, "fleet"), "5000000000 fleets");
}

}  // namespace
}  // namespace seabattle::pins
