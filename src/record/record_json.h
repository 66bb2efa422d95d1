#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "record/record.h"

namespace seabattle {

/// A classic game keeps the first format, which every release reads. Any other needs the second.
inline constexpr int kClassicRecordFormat = 1;
inline constexpr int kRecordFormat = 2;

/// How "answers" of the first format spells a miss, a hit and a kill.
inline constexpr std::string_view kAnswerLetters = "mhk";

/// One line of JSON, without the line end.
std::string to_json(const Record& record);

/// Checks only what is needed to replay the shots; `audit` checks that they are true.
Result<Record> parse_record(std::string_view line);
/// The same, and sets `answers`.
Result<Record> parse_record(std::string_view line, Answers& answers);

enum class LineKind : std::uint8_t {
  game,        ///< By its look; `parse_record` may still refuse it.
  torn_game,   ///< It starts as our games do, and is no whole JSON.
  newer_game,  ///< A later version of the program wrote it.
  other,
};

LineKind kind_of_line(std::string_view line);

}  // namespace seabattle
