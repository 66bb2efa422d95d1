#pragma once

// Keeps track of this process's children, so that nothing a bot started outlives it.
//
// A bot is a subreaper, so while it lives, all its orphans stay its own, even those that left its
// session. This process is one too, so when a bot dies they all become its children. A child that
// is neither a living bot nor there from before must therefore be a finished bot's.

#include <sys/types.h>

#include <functional>

namespace seabattle::platform::reaper {

/// Runs `start`, which gives a new bot's process id, and notes that bot as living.
pid_t spawn(const std::function<pid_t()>& start);

/// Kills and reaps a bot and everything that it started.
void kill_tree(pid_t bot);

}  // namespace seabattle::platform::reaper
