#include "platform/file_lock.h"

#include "platform/windows/channel.h"
#include "platform/windows/wide.h"

namespace seabattle::platform {

// The lock is to have the file open and let nobody else write. That ends with the process, while a
// lock on a range may linger.
FileLock::FileLock(const std::string& path) {
  const std::wstring name = widen(path);
  Handle file = own(CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!file) held_by_another_ = GetLastError() == ERROR_SHARING_VIOLATION;
  file_ = enrol(std::move(file));
}

}  // namespace seabattle::platform
