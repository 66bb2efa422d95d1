#include "cli/input/files.h"

#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>

#include "base/text.h"
#include "command_line/usage.h"

namespace seabattle::cli {

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : printable(path)) {
  if (path == "-") {
    std::ios::sync_with_stdio(
        false);  // Otherwise it reads byte by byte, and cannot tell what is ready.
    return;
  }
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw UsageError(name_ + " is a folder");
  file_.open(path, std::ios::binary);
  if (!file_) {
    throw UsageError("cannot read " + name_ + ": " + std::generic_category().message(errno));
  }
}

std::istream& Input::stream() { return file_.is_open() ? file_ : std::cin; }

Recorder::Recorder(const std::string& path) {
  if (path.empty()) return;
  Result<RecordWriter> writer = RecordWriter::open(path);
  if (!writer) throw UsageError(writer.error().text);
  writer_ = *std::move(writer);
}

void Recorder::keep(const Record& record) {
  if (!writer_) return;
  if (const std::optional<Problem> problem = writer_->append(record)) {
    throw std::runtime_error(problem->text);
  }
}

}  // namespace seabattle::cli
