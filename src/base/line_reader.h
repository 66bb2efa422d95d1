#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace seabattle {

/// Lines of a text file however it was saved: UTF-8 or UTF-16, with or without byte order marks,
/// with LF, CRLF or CR. It never waits for input beyond the line that it returns.
/// A file that fails while it is read throws `std::ios_base::failure`.
class LineReader {
 public:
  struct Line {
    std::string text;  ///< UTF-8, without the line end.
    long long number = 0;
    bool too_long = false;  ///< `text` is only the start; the next call skips the rest.
  };

  LineReader(std::istream& input, std::size_t longest_line);
  /// Of bytes in memory, which must outlive the reader.
  LineReader(std::string_view bytes, std::size_t longest_line);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  std::optional<Line> next();

  /// Whether more input is known to be there already.
  bool has_more_ready();

 private:
  enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };

  int unit_bytes() const { return encoding_ == Encoding::bytes ? 1 : 2; }
  std::streamsize bytes_ready() const;
  void detect_encoding();
  void take_plain_run(std::string& text);
  int next_byte();
  int next_unit();
  int next_in_line();
  void skip_rest_of_line();

  std::streambuf* input_ = nullptr;  ///< Null if all the input is in `unread_`.
  std::size_t longest_line_;
  Encoding encoding_ = Encoding::unknown;
  std::string buffer_;
  std::string_view unread_;
  long long number_ = 0;
  bool after_return_ = false;
  bool skipping_ = false;
};

}  // namespace seabattle
