#include "support/files.h"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "base/random.h"
#include "platform/system.h"

namespace seabattle::test {

bool on_windows() { return !platform::this_system().is_unix; }

std::string program(std::string_view name) {
  const char* folder =
      name.starts_with("seabattle") || name.starts_with("bench") ? "/bin/" : "/tests/";
  return SEABATTLE_BUILD_DIR + (folder + std::string(name)) +
         std::string(platform::this_system().program_ending);
}

std::string source_file(std::string_view path) {
  return SEABATTLE_SOURCE_DIR "/" + std::string(path);
}

std::string read_file(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

void write_file(const std::string& path, std::string_view content) {
  if (!(std::ofstream(path, std::ios::binary) << content)) throw std::runtime_error(path);
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream input(text);
  for (std::string line; std::getline(input, line);) lines.push_back(line);
  return lines;
}

Scratch::Scratch()
    : path_((std::filesystem::temp_directory_path() / "seabattle-test-").string() +
            std::to_string(fresh_seed())) {
  if (!std::filesystem::create_directory(path_)) throw std::runtime_error("cannot make " + path_);
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the path was converted once already
Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace seabattle::test
