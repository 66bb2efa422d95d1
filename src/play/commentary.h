#pragma once

// What the window and the page say about a finished game.

#include <vector>

#include "play/review.h"

namespace seabattle::play {

/// Who won, and how.
Phrase result(const Record& record);

/// The last shot shown, beside the best that there was.
Phrase shot_commentary(const Review& review);

/// A player's skill, luck and, if the review rates it, fleet, a line each.
std::vector<Phrase> appraisal(const Review& review, Side player);

}  // namespace seabattle::play
