#pragma once

// What the last answers told.

#include <span>

#include "play/notation.h"

namespace seabattle::play {

/// That player's last shot, or the answered shots of the last salvo. Empty before the first.
std::span<const general::Shot> last_fired(const general::Game& game, Side shooter);

/// In sentences that say "you" to the shooter if `mine`, and otherwise to the player who was shot
/// at. There must be a shot.
Phrase tell_of_shots(std::span<const general::Shot> shots, const RuleSet& rules, bool mine);

/// The same for both players to read: "Ann: A1, miss."
Phrase tell_of_shots(std::span<const general::Shot> shots, const Phrase& shooter);

}  // namespace seabattle::play
