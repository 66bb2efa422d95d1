#pragma once

// A small file that many processes read and edit at once. A reader sees it whole, old or new, and
// no edit is lost, even if a process is killed halfway.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "base/result.h"

namespace seabattle::platform {

/// A file that is not there yet is empty, provided that its folder exists.
Result<std::string> read_shared_file(const std::string& path, std::size_t most_bytes);

/// Replaces the content with what `edit` makes of it, unless that is a problem.
std::optional<Problem> edit_shared_file(
    const std::string& path, std::size_t most_bytes,
    const std::function<Result<std::string>(const std::string&)>& edit);

}  // namespace seabattle::platform
