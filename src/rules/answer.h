#pragma once

#include <cstdint>

#include "base/names.h"

namespace seabattle {

/// What a shot did. A kill takes a ship's last cell.
enum class Answer : std::uint8_t { miss, hit, kill };

inline constexpr Names<Answer, 3> kAnswerNames{{"miss", "hit", "kill"}};

/// The turn rule: only a miss passes the turn.
constexpr bool shoots_again(Answer answer) { return answer != Answer::miss; }

}  // namespace seabattle
