#include "support/mischief.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bit>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace mischief {
namespace {

/// Starts this program again, away from its console, and out of its job if that is allowed. Gives
/// the process's handle.
HANDLE start_copy(const std::string& script) {
  std::string own(MAX_PATH, '\0');
  own.resize(GetModuleFileNameA(nullptr, own.data(), MAX_PATH));
  std::string line = '"' + own + "\" " + script;
  STARTUPINFOA startup{.cb = sizeof startup};
  PROCESS_INFORMATION child{};
  for (const DWORD escape : {CREATE_BREAKAWAY_FROM_JOB, 0}) {
    if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS | escape,
                       nullptr, nullptr, &startup, &child)) {
      return child.hProcess;
    }
  }
  throw std::runtime_error("cannot start " + line);
}

void add_pid(const std::string& path, DWORD pid) {
  std::ofstream(path, std::ios::app | std::ios::binary) << pid << '\n';
}

void leave_child(const std::string& path) { add_pid(path, GetProcessId(start_copy("start=hang"))); }

}  // namespace

void prepare_streams() {
  for (const int stream : {0, 1, 2}) _setmode(stream, O_BINARY);
}

void note_pid(const std::string& path) { add_pid(path, GetCurrentProcessId()); }

void breed(const std::string& path) {
  note_pid(path);
  leave_child(path);
  WaitForSingleObject(start_copy("\"start=leave-child:" + path + "\" start=exit:0"), INFINITE);
}

void work(std::chrono::milliseconds amount) {
  const auto used = [] {
    FILETIME ignored{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &ignored, &ignored, &kernel, &user);
    return std::chrono::microseconds((kernel.dwLowDateTime + user.dwLowDateTime) / 10);
  };
  const auto end = used() + amount;
  while (used() < end) {
  }
}

void start_busy_daemons(const std::string& count) {
  const std::string work = std::to_string(std::chrono::milliseconds(kHogsWork).count());
  for (int i = 0; i < std::stoi(count); ++i) start_copy("start=work:" + work + " start=exit:0");
}

void shrink_input() {}

void do_special(const std::string& action, const std::string& value) {
  if (action == "leave-child") {
    leave_child(value);
  } else if (action == "raise") {
    RaiseException(std::stoul(value, nullptr, 16), EXCEPTION_NONCONTINUABLE, 0, nullptr);
  } else if (action == "dialog") {
    // Loaded only now, since it would slow the start of every game.
    const FARPROC found = GetProcAddress(LoadLibraryA("user32"), "MessageBoxA");
    // NOLINTNEXTLINE(bugprone-bitwise-pointer-cast): Windows gives every function one type.
    const auto show = std::bit_cast<decltype(&MessageBoxA)>(found);
    show(nullptr, value.c_str(), "Debug Assertion Failed", MB_OK);
  } else {
    throw std::invalid_argument(action);
  }
}

}  // namespace mischief
