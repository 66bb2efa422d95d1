#pragma once

namespace seabattle::platform {

/// The cores that this process may keep busy, given its affinity and its control group's quota.
/// More games at once than that would make bots time out through no fault of theirs.
int usable_cores();

}  // namespace seabattle::platform
