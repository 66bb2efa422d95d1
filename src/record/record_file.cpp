#include "record/record_file.h"

#include <fcntl.h>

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

/// Byte 0 is the lock for writing, and byte N the claim on share N. A length of 0 means all after.
/// Not `flock`, which on NFS would cover the claims and release them.
bool set_lock(int file, int command, short type, off_t start, off_t length) {
  struct flock range{};
  range.l_type = type;
  range.l_start = start;
  range.l_len = length;
  while (fcntl(file, command, &range) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

void lock_for_writing(int file) { set_lock(file, F_OFD_SETLKW, F_WRLCK, 0, 1); }
void unlock(int file) { set_lock(file, F_OFD_SETLK, F_UNLCK, 0, 1); }

std::optional<std::string> why_not_to_extend(const std::string& path) try {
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
    const LineKind kind = line->too_long ? LineKind::other : kind_of_line(text);
    if (kind == LineKind::other) return "it holds something other than games";
    if (kind == LineKind::newer_game) return "a newer version of Sea Battle wrote it";
    break;
  }
  return std::nullopt;
} catch (const std::ios_base::failure& error) {
  return error.code().message();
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
  // A pipe that we could read too would never tell us that its reader has gone.
  const int access = std::filesystem::is_fifo(path, error) ? O_WRONLY : O_RDWR;
  Descriptor file(::open(path.c_str(), access | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
  if (!file) return cannot_write(path, std::generic_category().message(errno));
  return RecordWriter(path, std::move(file));
}

std::optional<Problem> RecordWriter::append(const Record& record) {
  std::string line = to_json(record) + '\n';
  const int file = file_.get();
  lock_for_writing(file);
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
  unlock(file);
  return problem;
}

bool RecordWriter::drop_torn_line() {
  const int file = file_.get();
  lock_for_writing(file);
  const off_t size = std::max<off_t>(lseek(file, 0, SEEK_END), 0);
  std::string tail(std::min<std::size_t>(size, RecordReader::kLongestLine), '\0');
  const bool read_all =
      pread(file, tail.data(), tail.size(), size - std::ssize(tail)) == std::ssize(tail);
  tail.erase(0, tail.rfind('\n') + 1);
  const bool torn = read_all && kind_of_line(tail) == LineKind::torn_game &&
                    ftruncate(file, size - std::ssize(tail)) == 0;
  unlock(file);
  return torn;
}

bool RecordWriter::claim(int share) {
  // A file system without locks is no reason to refuse.
  return set_lock(file_.get(), F_OFD_SETLK, F_WRLCK, std::max(share, 1), share == 0 ? 0 : 1) ||
         (errno != EAGAIN && errno != EACCES);
}

}  // namespace seabattle
