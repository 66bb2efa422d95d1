#include "base/line_reader.h"

#include <gmock/gmock.h>

#include <sstream>

namespace seabattle {
namespace {

using ::testing::ElementsAre;
using namespace std::string_literals;

std::vector<std::string> all_lines(LineReader& reader) {
  std::vector<std::string> lines;
  while (const auto line = reader.next()) {
    EXPECT_EQ(line->number, std::ssize(lines) + 1);
    lines.push_back(line->too_long ? "too long" : line->text);
  }
  return lines;
}

/// From a stream and from memory, which must agree.
std::vector<std::string> read_lines(const std::string& bytes) {
  std::istringstream input(bytes);
  LineReader of_stream(input, 8);
  LineReader of_memory(bytes, 8);
  std::vector<std::string> lines = all_lines(of_stream);
  EXPECT_EQ(all_lines(of_memory), lines);
  return lines;
}

TEST(LineReader, TakesEveryLineEnd) {
  EXPECT_THAT(read_lines("a\nb\r\nc\rd\n\ne"), ElementsAre("a", "b", "c", "d", "", "e"));
  EXPECT_THAT(read_lines(""), ElementsAre());
}

TEST(LineReader, DropsByteOrderMarksOfConcatenatedFiles) {
  EXPECT_THAT(read_lines("\uFEFFa\n\uFEFFb\n"), ElementsAre("a", "b"));
}

TEST(LineReader, DecodesUtf16WithAndWithoutAMark) {
  EXPECT_THAT(read_lines("\xFF\xFEx\0\r\0\n\0\x3E\x04"s), ElementsAre("x", "о"));
  EXPECT_THAT(read_lines("\xFE\xFF\0x\0\n\xD8\x3D\xDE\xA2"s), ElementsAre("x", "🚢"));
  EXPECT_THAT(read_lines("x\0\n\0y\0"s), ElementsAre("x", "y"));
  EXPECT_THAT(read_lines("\0x\0\n\0y"s), ElementsAre("x", "y"));
}

TEST(LineReader, HalfOfASurrogatePairIsReplaced) {
  EXPECT_THAT(read_lines("x\0\x3D\xD8y\0\n\0\xA2\xDE\n\0z\0\x3D\xD8"s),
              ElementsAre("x\uFFFDy", "\uFFFD", "z\uFFFD"));
}

TEST(LineReader, TheLimitIsInUtf8WhateverTheEncoding) {
  const std::string four = "\x3E\x04\x3E\x04\x3E\x04\x3E\x04";
  EXPECT_THAT(
      read_lines("\n\0"s + four + "\n\0"s + four + "x\0\n\0"s + four + four + four + "\n\0z\0"s),
      ElementsAre("", "оооо", "too long", "too long", "z"));
}

TEST(LineReader, AnOverlongLineCostsOnlyItself) {
  EXPECT_THAT(read_lines("12345678\n123456789abc\r\nz\n123456789"),
              ElementsAre("12345678", "too long", "z", "too long"));
}

}  // namespace
}  // namespace seabattle
