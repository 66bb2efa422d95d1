#pragma once

namespace seabattle::platform {

/// The cores that this process may keep busy, given its affinity and its control group's quota.
int usable_cores();

/// Splits the cores that this thread may use into equal shares, and keeps it and all that it starts
/// to one of them, counted from 0. With more shares than cores, several have the same core.
void keep_to_share_of_cores(int share, int shares);

}  // namespace seabattle::platform
