#include "base/line_reader.h"

#include <istream>
#include <utility>

#include "base/text.h"

namespace seabattle {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();

}  // namespace

LineReader::LineReader(std::istream& input, std::size_t longest_line)
    : input_(input.rdbuf()), longest_line_(longest_line) {}

std::optional<LineReader::Line> LineReader::next() {
  if (encoding_ == Encoding::unknown) detect_encoding();
  Line line;
  while (true) {
    const int unit = next_unit();
    if (unit == kEnd && line.text.empty()) return std::nullopt;
    if (std::exchange(after_return_, unit == '\r') && unit == '\n') continue;
    if (unit == kEnd || unit == '\n' || unit == '\r') {
      if (std::exchange(skipping_, false)) continue;
      break;
    }
    if (skipping_) continue;
    if (line.text.size() >= longest_line_) {
      line.too_long = skipping_ = true;
      break;
    }
    append(unit, line.text);
  }
  // Files get concatenated, so any line may start with a mark.
  if (line.text.starts_with(kByteOrderMark)) line.text.erase(0, kByteOrderMark.size());
  line.number = ++number_;
  return line;
}

bool LineReader::has_more_ready() {
  // The LF of a CRLF that ended the last line is no more input.
  const int unit_bytes = encoding_ == Encoding::bytes ? 1 : 2;
  return input_->in_avail() > (after_return_ ? unit_bytes : 0);
}

void LineReader::detect_encoding() {
  encoding_ = Encoding::bytes;
  const int first = input_->sbumpc();
  if (first == kEnd) return;
  read_ahead_ += static_cast<char>(first);
  const int second = input_->sgetc();
  // Without a mark, UTF-16 shows as a zero beside the first character.
  if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
    encoding_ = Encoding::utf16_big;
  }
}

int LineReader::next_byte() {
  if (read_ahead_.empty()) return input_->sbumpc();
  return static_cast<unsigned char>(std::exchange(read_ahead_, {}).front());
}

int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::bytes || first == kEnd) return first;
  const int second = next_byte();
  if (second == kEnd) return kEnd;
  return encoding_ == Encoding::utf16_little ? (second * 256) + first : (first * 256) + second;
}

void LineReader::append(int unit, std::string& text) {
  if (encoding_ == Encoding::bytes) {
    text += static_cast<char>(unit);
    return;
  }
  const int high = std::exchange(high_surrogate_, unit >= 0xD800 && unit < 0xDC00 ? unit : 0);
  if (high_surrogate_ != 0) return;
  auto character = static_cast<char32_t>(unit);
  if (unit >= 0xDC00 && unit < 0xE000) {
    character =
        high == 0 ? kReplacementCharacter : 0x10000 + ((high - 0xD800) * 0x400) + (unit - 0xDC00);
  }
  text += encode_utf8({&character, 1});
}

}  // namespace seabattle
