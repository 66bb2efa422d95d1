#include "base/line_reader.h"

#include <algorithm>
#include <istream>

#include "base/text.h"
#include "base/transcode.h"

namespace seabattle {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();

/// The limit is on the line's length in UTF-8.
void decode_utf16(LineReader::Line& line, std::size_t longest) {
  line.text = transcode(line.text, kUtf16Little, kUtf8);
  const auto continues_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t end = longest;
  while (end < line.text.size() && continues_character(line.text[end])) ++end;
  if (end >= line.text.size()) return;
  line.text.resize(end);
  line.too_long = true;
}

}  // namespace

LineReader::LineReader(std::istream& input, std::size_t longest_line)
    : input_(input.rdbuf()), longest_line_(longest_line) {}

LineReader::LineReader(std::string_view bytes, std::size_t longest_line)
    : longest_line_(longest_line), unread_(bytes) {}

std::optional<LineReader::Line> LineReader::next() {
  if (encoding_ == Encoding::unknown) detect_encoding();
  if (skipping_) skip_rest_of_line();
  Line line;
  while (true) {
    if (!after_return_) take_plain_run(line.text);
    const int unit = next_in_line();
    if (unit == kEnd && line.text.empty()) return std::nullopt;
    if (unit == kEnd || unit == '\n') break;
    if (line.text.size() / unit_bytes() >= longest_line_) {
      line.too_long = true;
      skipping_ = true;
      break;
    }
    line.text += static_cast<char>(unit % 256);
    if (unit_bytes() == 2) line.text += static_cast<char>(unit / 256);
  }
  if (unit_bytes() == 2) decode_utf16(line, longest_line_);
  // Files get concatenated, so any line may start with a mark.
  if (line.text.starts_with(kByteOrderMark)) line.text.erase(0, kByteOrderMark.size());
  line.number = ++number_;
  return line;
}

bool LineReader::has_more_ready() {
  // The LF of a CRLF that ended the last line is no more input.
  return std::ssize(unread_) + bytes_ready() > (after_return_ ? unit_bytes() : 0);
}

std::streamsize LineReader::bytes_ready() const {
  return input_ == nullptr ? 0 : std::max<std::streamsize>(input_->in_avail(), 0);
}

void LineReader::detect_encoding() {
  encoding_ = Encoding::bytes;
  const int first = next_byte();
  if (first == kEnd) return;
  int second = unread_.empty() ? kEnd : static_cast<unsigned char>(unread_.front());
  if (unread_.empty() && input_ != nullptr) second = input_->sgetc();
  unread_ = {unread_.data() - 1, unread_.size() + 1};  // The first byte is put back.
  // Without a mark, UTF-16 shows as a zero beside the first character.
  if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
    encoding_ = Encoding::utf16_big;
  }
}

// Most of a large record is read here, many bytes at a time.
void LineReader::take_plain_run(std::string& text) {
  if (encoding_ != Encoding::bytes) return;
  std::string_view run = unread_.substr(0, longest_line_ - text.size());
  run = run.substr(0, run.find('\n'));
  run = run.substr(0, run.find('\r'));
  text += run;
  unread_.remove_prefix(run.size());
}

int LineReader::next_byte() {
  if (unread_.empty()) {
    if (input_ == nullptr) return kEnd;
    // Only as much as is ready, so that a person or a pipe is never waited for in vain.
    constexpr std::streamsize kMostAtOnce = 65'536;
    buffer_.resize(std::clamp<std::streamsize>(bytes_ready(), 1, kMostAtOnce));
    unread_ =
        std::string_view(buffer_).substr(0, input_->sgetn(buffer_.data(), std::ssize(buffer_)));
    if (unread_.empty()) return kEnd;
  }
  const auto byte = static_cast<unsigned char>(unread_.front());
  unread_.remove_prefix(1);
  return byte;
}

int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::bytes || first == kEnd) return first;
  const int second = next_byte();
  if (second == kEnd) return kEnd;
  return encoding_ == Encoding::utf16_little ? (second * 256) + first : (first * 256) + second;
}

// Gives LF for any line end. The LF of a CRLF is dropped later, since it may be slow to come.
int LineReader::next_in_line() {
  int unit = next_unit();
  if (after_return_ && unit == '\n') unit = next_unit();
  after_return_ = unit == '\r';
  return after_return_ ? '\n' : unit;
}

void LineReader::skip_rest_of_line() {
  int unit = 0;
  while (unit != kEnd && unit != '\n') unit = next_in_line();
  skipping_ = false;
}

}  // namespace seabattle
