#pragma once

// Goes through the files of an archive or of a folder, in the same way.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"
#include "submission/disk.h"

namespace seabattle::submission {

/// A file or a folder. Links and devices are never shown.
struct Entry {
  fs::path path;  ///< Relative, and without "..".
  bool is_folder = false;
  bool is_executable = false;
  /// The next part of its content, which is empty at the end.
  std::function<Result<std::string_view>()> read;
};

/// A problem ends the walk.
using Visitor = std::function<std::optional<Problem>(const Entry&)>;

struct WalkOptions {
  static constexpr int kMostEntries = 500'000;

  std::string zip_encoding;  ///< Of names that a zip does not mark as UTF-8. Empty for UTF-8.
  fs::path left_out;         ///< A folder that is not entered.
  /// In a compressed tar even skipping a file takes time, so the declared sizes have a limit.
  std::int64_t most_bytes = 8LL << 30U;
};

/// By its name.
bool is_archive(const fs::path& path);

/// Whether a file or folder is one that editors, compilers and systems leave behind.
bool is_litter(const fs::path& path);

std::optional<Problem> walk_archive(const fs::path& path, const WalkOptions& options,
                                    const Visitor& visit);

/// It does not enter litter. Of links it follows only those directly in the folder, and only if
/// asked to.
std::optional<Problem> walk_folder(const fs::path& folder, const WalkOptions& options,
                                   bool follow_top_links, const Visitor& visit);

/// Visits one file under its own name.
std::optional<Problem> walk_file(const fs::path& path, const Visitor& visit);

}  // namespace seabattle::submission
