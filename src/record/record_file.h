#pragma once

#include <optional>
#include <string>

#include "base/result.h"
#include "platform/append_file.h"
#include "record/record_reader.h"

namespace seabattle {

/// Appends whole lines to a record file, safely beside other writers.
class RecordWriter {
 public:
  /// Creates the file if need be. Refuses one that holds something else, or a newer format.
  static Result<RecordWriter> open(const std::string& path);

  /// A failure leaves no part of the line behind.
  [[nodiscard]] std::optional<Problem> append(const Record& record);

  /// Removes a last line that a crash cut short. Gives whether there was one.
  bool drop_torn_line();

  /// Reserves a numbered share of the record's games, or with 0 all of them, against other writers
  /// that ask the same. It lasts as long as this writer.
  [[nodiscard]] bool claim(int share);

 private:
  RecordWriter(std::string path, platform::AppendFile file)
      : path_(std::move(path)), file_(std::move(file)) {}

  std::string path_;
  platform::AppendFile file_;
};

}  // namespace seabattle
