#include "submission/disk.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "base/random.h"

namespace seabattle::submission {

void set_mode(const fs::path& path, bool executable) {
  std::error_code ignored;  // Some file systems have no modes.
  fs::permissions(path, static_cast<fs::perms>(executable ? 0755 : 0644), ignored);
}

void make_folders(const fs::path& folder) {
  if (folder.empty() || fs::is_directory(folder)) return;
  make_folders(folder.parent_path());
  fs::create_directory(folder);
  set_mode(folder, true);
}

void write_file(const fs::path& path, std::string_view content) {
  make_folders(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  file << content << std::flush;
  if (!file) throw fs::filesystem_error("cannot write", path, {errno, std::generic_category()});
  set_mode(path, false);
}

std::string read_start(const fs::path& path, std::size_t most_bytes) {
  std::string content(std::min<std::uintmax_t>(fs::file_size(path), most_bytes), '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(content.data(), std::ssize(content));
  if (!file) throw fs::filesystem_error("cannot read", path, {errno, std::generic_category()});
  return content;
}

void remove_folder(const fs::path& folder) {
  if (!fs::is_directory(fs::symlink_status(folder))) return;
  set_mode(folder, true);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) remove_folder(entry);
  fs::remove_all(folder);
}

bool is_fault_of_the_files(const fs::filesystem_error& error) {
  return std::ranges::any_of(
      std::array{std::errc::filename_too_long, std::errc::not_a_directory,
                 std::errc::is_a_directory, std::errc::file_exists, std::errc::directory_not_empty,
                 std::errc::illegal_byte_sequence, std::errc::too_many_symbolic_link_levels},
      [&error](std::errc kind) { return error.code() == kind; });
}

ScratchFolder::ScratchFolder()
    : ScratchFolder(fs::temp_directory_path() / ("seabattle-" + std::to_string(fresh_seed()))) {}

ScratchFolder::ScratchFolder(const fs::path& path) : path_(fs::absolute(path)) {
  remove_folder(path_);
  fs::create_directories(path_);
  std::error_code ignored;
  fs::permissions(path_, fs::perms::owner_all, ignored);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace seabattle::submission
