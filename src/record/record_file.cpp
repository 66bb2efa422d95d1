#include "record/record_file.h"

#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>

#include "base/phrase.h"
#include "base/text.h"
#include "record/record_json.h"

namespace seabattle {
namespace {

Problem cannot_write(const std::string& path, const Phrase::Argument& why) {
  return problem("cannot add games to %1: %2", printable(path), why);
}

std::optional<Problem> why_not_to_extend(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  std::string start(2, ' ');
  file.read(start.data(), 2);
  if (start == "\xFF\xFE" || start == "\xFE\xFF" || start.find('\0') != std::string::npos) {
    return problem("it is not UTF-8 text");
  }
  file.clear();
  file.seekg(0);
  LineReader lines(file, RecordReader::kLongestLine);
  while (const std::optional<LineReader::Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty()) continue;
    const LineKind kind = line->too_long ? LineKind::other : kind_of_line(text);
    if (kind == LineKind::other) return problem("it holds something other than games");
    if (kind == LineKind::newer_game) return problem("a newer version of Sea Battle wrote it");
    break;
  }
  return std::nullopt;
} catch (const std::ios_base::failure& error) {
  return Problem{error.code().message()};
}

}  // namespace

Result<RecordWriter> RecordWriter::open(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_regular_file(path, error)) {
    if (const auto why = why_not_to_extend(path)) return cannot_write(path, *why);
  }
  Result<platform::AppendFile, std::error_code> file = platform::AppendFile::open(path);
  if (!file) return cannot_write(path, file.error().message());
  return RecordWriter(path, *std::move(file));
}

std::optional<Problem> RecordWriter::append(const Record& record) {
  std::string line = to_json(record) + '\n';
  const std::scoped_lock lock(file_);
  // A writer that was killed may have left half a line.
  const std::string last = file_.tail(1);
  if (!last.empty() && last != "\n") line.insert(0, "\n");
  const std::error_code error = file_.append(line);
  if (error) return cannot_write(path_, error.message());
  return std::nullopt;
}

bool RecordWriter::drop_torn_line() {
  const std::scoped_lock lock(file_);
  std::string last_line = file_.tail(RecordReader::kLongestLine);
  last_line.erase(0, last_line.rfind('\n') + 1);
  if (kind_of_line(last_line) != LineKind::torn_game) return false;
  return file_.remove_last(last_line.size());
}

bool RecordWriter::claim(int share) { return file_.claim(share); }

}  // namespace seabattle
