#pragma once

// Who is in a class's download, and which files are whose.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "submission/unpacker.h"

namespace seabattle::submission {

/// Where a download came from, as its names show.
enum class Site : std::uint8_t { none, moodle, canvas, git };

struct Student {
  std::string name;  ///< Safe to print.
  std::string id;    ///< The name again, if the download gives no other.
  Site site = Site::none;

  friend auto operator<=>(const Student&, const Student&) = default;
};

struct Submission {
  Student student;
  Unpacker files;  ///< The archives among them are not opened yet.
};

struct Download {
  static constexpr std::size_t kMostStudents = 2000;

  std::vector<Submission> submissions;  ///< In the order of the names.
  std::vector<std::string> strays;      ///< Files of a site's download that are nobody's.
};

/// Whether Moodle or Canvas gave that name to a file or a folder.
bool is_named_by_a_site(const std::string& name);

/// Unpacks an archive, or copies a folder, into a folder for each student inside `workspace`.
/// `wanted` may leave out entries at the top, by their names.
Result<Download> take_in(const fs::path& source, const fs::path& workspace,
                         const WalkOptions& options,
                         const std::function<bool(const std::string&)>& wanted = {});

}  // namespace seabattle::submission
