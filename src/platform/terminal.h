#pragma once

#include <cstdint>

namespace seabattle::platform {

enum class Stream : std::uint8_t { input, output, errors };

int descriptor_of(Stream stream);
bool is_terminal(Stream stream);

/// A closed stream's number would go to the next file that is opened, and a record would get what
/// is printed. This fills such gaps with stand-ins that still fail when they are used.
void occupy_closed_streams();

}  // namespace seabattle::platform
