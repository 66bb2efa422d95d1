#include "record/record_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "base/text.h"
#include "record/record_json.h"

namespace seabattle {
namespace {

Problem cannot_write(const std::string& path, const std::string& why) {
  return {"cannot add games to " + printable(path) + ": " + why};
}

std::optional<std::string> why_not_to_extend(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string start(2, ' ');
  file.read(start.data(), 2);
  if (start == "\xFF\xFE" || start == "\xFE\xFF" || start.find('\0') != std::string::npos) {
    return "it is not UTF-8 text";
  }
  file.clear();
  file.seekg(0);
  LineReader lines(file, RecordReader::kLongestLine);
  while (const std::optional<LineReader::Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty()) continue;
    if (!text.starts_with('{')) return "it holds something other than games";
    if (is_newer_record(text)) return "a newer version of Sea Battle wrote it";
    break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Result<Record>> RecordReader::next() {
  while (const std::optional<LineReader::Line> line = abandoned_ ? std::nullopt : lines_.next()) {
    if (!line->too_long && trimmed(line->text).empty()) continue;
    // A file that starts so is no record, and may be endless.
    abandoned_ = line->too_long && line->number == 1;
    Result<Record> record =
        line->too_long ? Problem{"longer than 1 MiB, which no game is"} : parse_record(line->text);
    if (record) return record;
    return Problem{"line " + std::to_string(line->number) + ": " + record.error().text};
  }
  return std::nullopt;
}

Result<RecordWriter> RecordWriter::open(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_regular_file(path, error)) {
    if (const auto why = why_not_to_extend(path)) return cannot_write(path, *why);
  }
  Descriptor file(::open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
  if (!file) return cannot_write(path, std::generic_category().message(errno));
  return RecordWriter(path, std::move(file));
}

std::optional<Problem> RecordWriter::append(const Record& record) {
  std::string line = to_json(record) + '\n';
  const int file = file_.get();
  flock(file, LOCK_EX);
  // A writer that was killed may have left half a line.
  const off_t size = lseek(file, 0, SEEK_END);
  char last = '\n';
  if (size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n') line.insert(0, "\n");

  std::optional<Problem> problem;
  for (std::string_view rest = line; !rest.empty() && !problem;) {
    const ssize_t written = write(file, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(written);
    } else if (errno != EINTR) {
      problem = cannot_write(path_, std::generic_category().message(errno));
      if (size >= 0) std::ignore = ftruncate(file, size);
    }
  }
  flock(file, LOCK_UN);
  return problem;
}

bool RecordWriter::drop_torn_line() {
  const int file = file_.get();
  flock(file, LOCK_EX);
  const off_t size = std::max<off_t>(lseek(file, 0, SEEK_END), 0);
  std::string tail(std::min<std::size_t>(size, RecordReader::kLongestLine), '\0');
  const bool read_all =
      pread(file, tail.data(), tail.size(), size - std::ssize(tail)) == std::ssize(tail);
  tail.erase(0, tail.rfind('\n') + 1);
  const bool torn = read_all && tail.starts_with('{') && !parse_record(tail) &&
                    !is_newer_record(tail) && ftruncate(file, size - std::ssize(tail)) == 0;
  flock(file, LOCK_UN);
  return torn;
}

bool RecordWriter::claim(int share) {
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = share;
  range.l_len = share == 0 ? 0 : 1;  // A length of 0 means all.
  // A file system without locks is no reason to refuse.
  return fcntl(file_.get(), F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

}  // namespace seabattle
