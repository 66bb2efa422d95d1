#include "platform/append_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <tuple>

namespace seabattle::platform {
namespace {

/// Byte 0 is the lock for writing, and byte N the claim on share N. A length of 0 means all after.
/// Not `flock`, which on NFS would cover the claims and release them.
bool set_lock(const Descriptor& file, int command, short type, off_t start, off_t length) {
  struct flock range{};
  range.l_type = type;
  range.l_start = start;
  range.l_len = length;
  while (fcntl(file.get(), command, &range) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

/// Negative for a pipe.
off_t size_of(const Descriptor& file) { return lseek(file.get(), 0, SEEK_END); }

}  // namespace

Result<AppendFile, std::error_code> AppendFile::open(const std::string& path) {
  // A pipe that we could read too would never tell us that its reader has gone.
  std::error_code ignored;
  const int access = std::filesystem::is_fifo(path, ignored) ? O_WRONLY : O_RDWR;
  Descriptor file(::open(path.c_str(), access | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
  if (!file) return std::error_code(errno, std::generic_category());
  return AppendFile(std::move(file));
}

void AppendFile::lock() const { set_lock(file_, F_OFD_SETLKW, F_WRLCK, 0, 1); }

void AppendFile::unlock() const { set_lock(file_, F_OFD_SETLK, F_UNLCK, 0, 1); }

std::string AppendFile::tail(std::size_t most_bytes) const {
  const off_t size = std::max<off_t>(size_of(file_), 0);
  std::string bytes(std::min<std::size_t>(size, most_bytes), '\0');
  const ssize_t count = pread(file_.get(), bytes.data(), bytes.size(), size - std::ssize(bytes));
  return count == std::ssize(bytes) ? bytes : "";
}

std::error_code AppendFile::append(std::string_view bytes) const {
  const off_t size_before = size_of(file_);
  while (!bytes.empty()) {
    const ssize_t written = write(file_.get(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      const std::error_code error(errno, std::generic_category());
      if (size_before >= 0) std::ignore = ftruncate(file_.get(), size_before);
      return error;
    }
  }
  return {};
}

bool AppendFile::remove_last(std::size_t bytes) const {
  return ftruncate(file_.get(), size_of(file_) - static_cast<off_t>(bytes)) == 0;
}

bool AppendFile::claim(int share) const {
  if (set_lock(file_, F_OFD_SETLK, F_WRLCK, std::max(share, 1), share == 0 ? 0 : 1)) return true;
  return errno != EAGAIN && errno != EACCES;
}

}  // namespace seabattle::platform
