#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "record/record_file.h"

namespace seabattle::cli {

/// A file that the user named, or standard input for "-". Throws `UsageError` if it cannot be read.
class Input {
 public:
  explicit Input(const std::string& path);

  std::istream& stream();
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::ifstream file_;
};

/// Writes a whole file. On any failure, such as a full disk, it throws and the file stays as it
/// was.
void save_file(const std::string& path, const std::string& content);

/// The file of `--record`, if one was named. It is opened at once, so that a wrong path stops the
/// command before a game is played.
class Recorder {
 public:
  explicit Recorder(const std::string& path);

  /// Throws if the game cannot be kept.
  void keep(const Record& record);

  /// A file must have been named.
  RecordWriter& writer() { return writer_.value(); }

 private:
  std::optional<RecordWriter> writer_;
};

}  // namespace seabattle::cli
