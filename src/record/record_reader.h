#pragma once

#include <iosfwd>
#include <optional>

#include "base/line_reader.h"
#include "base/result.h"
#include "record/record.h"

namespace seabattle {

/// Reads a record file game by game. A bad line costs only itself.
class RecordReader {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

  explicit RecordReader(std::istream& input) : lines_(input, kLongestLine) {}
  /// Of bytes that outlive the reader.
  explicit RecordReader(std::string_view bytes) : lines_(bytes, kLongestLine) {}

  /// Nothing at the end. A problem starts with its line's number.
  std::optional<Result<Record>> next();

  /// Of the last game, for its audit.
  Answers answers() const { return answers_; }

 private:
  LineReader lines_;
  Answers answers_ = Answers::given;
  bool abandoned_ = false;
};

}  // namespace seabattle
