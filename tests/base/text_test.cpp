#include "base/text.h"

#include <gtest/gtest.h>

namespace seabattle {
namespace {

TEST(Text, Utf8SurvivesARoundTrip) {
  EXPECT_EQ(decode_utf8("aї€🚢"), U"aї€🚢");
  EXPECT_EQ(encode_utf8(U"aї€🚢"), "aї€🚢");
}

TEST(Text, BrokenUtf8IsReplaced) {
  for (const char* bytes : {"\xFF", "\xC0\xAF", "\xED\xA0\x80", "\xD0", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decode_utf8(bytes).front(), kReplacementCharacter);
  }
  EXPECT_EQ(printable("\xD0x"), "\uFFFDx");
}

TEST(Text, ControlCharactersAreSpelledOut) {
  EXPECT_EQ(printable("\x1B[2J\r\n\u2028"), "\\x1b[2J\\r\\n\\u2028");
  EXPECT_EQ(printable(std::string(1, '\0')), "\\x00");
}

TEST(Text, LongTextIsCutBetweenCharacters) {
  EXPECT_EQ(printable("привіт", 3), "при…");
  EXPECT_EQ(printable("при", 3), "при");
}

}  // namespace
}  // namespace seabattle
