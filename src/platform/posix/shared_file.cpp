#include "platform/shared_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

#include "platform/descriptor.h"

namespace seabattle::platform {
namespace {

constexpr std::chrono::seconds kLockPatience{10};

// Without it, opening a named pipe would hang before it could be refused.
constexpr int kOpenFlags = O_CLOEXEC | O_NONBLOCK;

Problem failure(const std::string& verb) {
  return {"cannot " + verb + " it: " + std::generic_category().message(errno)};
}

Result<std::string> read_all(const Descriptor& file, std::size_t most_bytes) {
  struct stat status{};
  if (fstat(file.get(), &status) != 0) return failure("read");
  if (!S_ISREG(status.st_mode)) return Problem{"it is not an ordinary file"};
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > most_bytes)
    return Problem{"it has more than " + std::to_string(most_bytes) + " bytes"};
  std::string content(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = read(file.get(), &content[done], size - done);
    if (count < 0) return failure("read");
    if (count == 0) return Problem{"it shrank while it was read"};
    done += count;
  }
  return content;
}

bool write_all(const Descriptor& file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = write(file.get(), content.data(), content.size());
    if (count < 0) return false;
    content.remove_prefix(count);
  }
  return fsync(file.get()) == 0;
}

bool fill(const Descriptor& file, mode_t mode, std::string_view content) {
  if (!file) return false;
  fchmod(file.get(), mode);  // Some file systems have no modes, and that is no reason to fail.
  return write_all(file, content);
}

/// The file has no name until it is whole, so a process that is killed meanwhile leaves nothing.
/// Not every file system can do that.
bool write_unnamed_first(const std::string& path, mode_t mode, std::string_view content) {
  const std::string folder = std::filesystem::path(path).parent_path();
  const Descriptor file(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
  if (!fill(file, mode, content)) return false;
  const std::string link = "/proc/self/fd/" + std::to_string(file.get());
  return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool write_new_file(const std::string& path, mode_t mode, std::string_view content) {
  if (write_unnamed_first(path, mode, content)) return true;
  const Descriptor file(open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600));
  return fill(file, mode, content);
}

/// The caller holds the file's lock.
std::optional<Problem> replace(const std::string& path, mode_t mode, std::string_view content) {
  std::error_code error;
  const std::string target = std::filesystem::canonical(path, error);  // A link stays a link.
  if (error) return Problem{"cannot write it: " + error.message()};
  // Always the same name, so that a draft which a killed process did leave goes with the next edit.
  const std::string draft = target + ".seabattle-draft";
  unlink(draft.c_str());
  if (write_new_file(draft, mode, content) && rename(draft.c_str(), target.c_str()) == 0) {
    return std::nullopt;
  }
  Problem problem = failure("write");
  unlink(draft.c_str());
  return problem;
}

/// The file's mode, unless another has taken its name since it was opened.
std::optional<mode_t> mode_if_current(const Descriptor& file, const std::string& path) {
  struct stat held{};
  struct stat named{};
  if (fstat(file.get(), &held) != 0 || stat(path.c_str(), &named) != 0) return std::nullopt;
  if (held.st_dev != named.st_dev || held.st_ino != named.st_ino) return std::nullopt;
  return held.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
}

}  // namespace

Result<std::string> read_shared_file(const std::string& path, std::size_t most_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | kOpenFlags));
  if (file) return read_all(file, most_bytes);
  if (errno != ENOENT) return failure("read");
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && access(folder.c_str(), F_OK) != 0) {
    return Problem{"its folder does not exist"};
  }
  return std::string();
}

std::optional<Problem> edit_shared_file(
    const std::string& path, std::size_t most_bytes,
    const std::function<Result<std::string>(const std::string&)>& edit) {
  const auto deadline = std::chrono::steady_clock::now() + kLockPatience;
  for (; std::chrono::steady_clock::now() < deadline;
       std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    const Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | kOpenFlags, 0666));
    if (!file) return failure("write");
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) return failure("lock");
      continue;
    }
    const std::optional<mode_t> mode = mode_if_current(file, path);
    if (!mode) continue;
    const Result<std::string> old_content = read_all(file, most_bytes);
    if (!old_content) return old_content.error();
    const Result<std::string> content = edit(*old_content);
    if (!content) return content.error();
    if (content->size() > most_bytes) return Problem{"it would grow too large to read"};
    return replace(path, *mode, *content);
  }
  return Problem{"another program keeps it locked"};
}

}  // namespace seabattle::platform
