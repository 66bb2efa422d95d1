#include "record/record_reader.h"

#include "base/phrase.h"
#include "base/text.h"
#include "record/record_json.h"

namespace seabattle {

std::optional<Result<Record>> RecordReader::next() {
  while (const std::optional<LineReader::Line> line = abandoned_ ? std::nullopt : lines_.next()) {
    if (!line->too_long && trimmed(line->text).empty()) continue;
    // A file that starts so is no record, and may be endless.
    abandoned_ = line->too_long && line->number == 1;
    Result<Record> record = line->too_long ? problem("longer than 1 MiB, which no game is")
                                           : parse_record(line->text, answers_);
    if (record) return record;
    return problem("line %1: %2", line->number, record.error());
  }
  return std::nullopt;
}

}  // namespace seabattle
