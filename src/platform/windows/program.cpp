#include "platform/program.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/split.h"
#include "platform/windows/wide.h"

namespace seabattle::platform {
namespace {

constexpr std::array<std::string_view, 4> kProgramEndings{".exe", ".com", ".bat", ".cmd"};

std::filesystem::path own_folder() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return std::filesystem::path(path).parent_path();
}

/// Ours first, since nothing puts an unzipped folder on PATH.
std::vector<std::string> program_folders() {
  std::vector<std::string> folders{own_folder().string()};
  const wchar_t* const path = _wgetenv(L"PATH");
  std::istringstream list(narrow(path == nullptr ? L"" : path));
  for (std::string folder; std::getline(list, folder, ';');) {
    std::erase(folder, '"');
    if (!folder.empty()) folders.push_back(folder);
  }
  return folders;
}

/// What Windows calls the programs that our recipes and documents name.
std::vector<std::string> names_of(const std::string& name) {
  if (name == "python3") return {"python3", "python", "py"};
  if (name == "make") return {"make", "mingw32-make"};
  return {name};
}

/// Windows comes with a python3.exe that only offers to install Python. Once the Store has done
/// that, Python's own folder lies beside it.
bool lacks_stores_python(const std::string& folder) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(widen(folder + "\\PythonSoftwareFoundation.*").c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return true;
  FindClose(search);
  return false;
}

}  // namespace

std::string program_beside_this(const std::string& name) {
  return (own_folder() / (name + ".exe")).string();
}

std::vector<std::string> own_arguments() { return {__argv, __argv + __argc}; }

bool runs_as_root() { return false; }

bool is_program(const std::string& path) {
  const std::string name = lower_case(path);
  const auto ends_name = [&name](std::string_view ending) { return name.ends_with(ending); };
  // Not by `std::filesystem`, which cannot follow the links by which the Store offers its programs.
  const DWORD attributes = GetFileAttributesW(widen(path).c_str());
  return std::ranges::any_of(kProgramEndings, ends_name) && attributes != INVALID_FILE_ATTRIBUTES &&
         (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

std::optional<std::string> program_at(const std::string& path) {
  if (is_program(path)) return path;
  for (const std::string_view ending : kProgramEndings) {
    std::string whole = path + std::string(ending);
    if (is_program(whole)) return whole;
  }
  return std::nullopt;
}

bool is_compiled_program(const std::string& path) {
  std::string start(2, ' ');
  std::ifstream(std::filesystem::path(path), std::ios::binary).read(start.data(), 2);
  return is_program(path) && start == "MZ";
}

std::optional<std::string> find_on_path(const std::string& name) {
  std::vector<std::string> folders = program_folders();
  if (name == "python3" || name == "python") {
    std::erase_if(folders, [](const std::string& folder) {
      return folder.find("\\WindowsApps") != std::string::npos && lacks_stores_python(folder);
    });
  }
  for (const std::string& each : names_of(name)) {
    for (const std::string& folder : folders) {
      const std::string prefix = folder.ends_with('\\') ? folder : folder + '\\';
      if (auto found = program_at(prefix + each)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace seabattle::platform
