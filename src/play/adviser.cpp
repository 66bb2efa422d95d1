#include "play/adviser.h"

#include <algorithm>

#include "base/text.h"
#include "rules/reading/board_scanner.h"

namespace seabattle::play {
namespace {

constexpr std::string_view kLinkKey = "marks=";

/// A link cannot hold a second "#", so it has an "s" for sunk.
std::optional<general::Position> position_in_link(std::string_view part) {
  std::string marks(trimmed(part.substr(0, part.find('&'))));
  std::ranges::replace(marks, 's', '#');
  return general::Position::from_marks(marks);
}

/// Nothing unless one edge has letters, and the other has numbers from 0 or 1.
std::optional<Labels> labels_of(const reading::BoardLabels& typed) {
  if ((!typed.typed_columns && !typed.typed_rows) || !typed.has_short_names()) return std::nullopt;
  const bool letters_name_rows = typed.columns().is_numbered();
  const reading::Axis letters = letters_name_rows ? typed.rows() : typed.columns();
  const reading::Axis numbers = letters_name_rows ? typed.columns() : typed.rows();
  if (numbers.labels[0] != U"0" && numbers.labels[0] != U"1") return std::nullopt;
  Labels labels{"", numbers.labels[0] == U"0" ? 0 : 1, letters_name_rows};
  for (const reading::Mark& letter : letters.labels) labels.letters += encode_utf8(letter);
  return labels;
}

}  // namespace

Adviser::Adviser(EngineQueue& engine, std::function<void()> on_change)
    : on_change_(std::move(on_change)), heat_map_(engine, [this] { advise(); }), engine_(engine) {
  heat_map_.follow(board_.position());
}

void Adviser::mark(general::Cell cell, std::optional<Answer> answer) {
  board_.mark(cell, answer);
  follow_board();
}

void Adviser::cycle_mark(general::Cell cell) {
  const std::optional<Answer> now = board_.mark_at(cell);
  if (now == Answer::kill) {
    mark(cell, std::nullopt);
  } else if (now == Answer::hit) {
    mark(cell, Answer::kill);
  } else {
    mark(cell, now ? Answer::hit : Answer::miss);
  }
}

void Adviser::undo() {
  board_.undo();
  follow_board();
}

void Adviser::clear() {
  board_.replace({});
  follow_board();
}

void Adviser::paste(std::string_view text) {
  const std::size_t key = text.find(kLinkKey);
  if (text.size() > kLongestPaste) {
    paste_remark_ = phrase("That text is too long to be a board.");
  } else if (key == std::string_view::npos) {
    read_board(text);
  } else if (const auto position = position_in_link(text.substr(key + kLinkKey.size()))) {
    board_.replace(*position);
    follow_board();
  } else {
    paste_remark_ = phrase("That link is cut short or damaged.");
  }
  on_change_();
}

void Adviser::restore(std::string_view text) {
  paste(text);
  board_ = general::MarkedBoard(board_.position());
  on_change_();
}

std::string Adviser::link_part() const {
  std::string marks = board_.position().marks();
  std::ranges::replace(marks, '#', 's');
  return std::string(kLinkKey) + marks;
}

void Adviser::set_labels(const Labels& labels) {
  const bool has_letters = decode_utf8(labels.letters).size() == kBoardSize &&
                           printable(labels.letters) == labels.letters;
  if (!has_letters && !labels.letters.empty()) return;
  if (labels.first_number != 0 && labels.first_number != 1) return;
  labels_ = labels;
  on_change_();
}

bool Adviser::is_won() const {
  return board_.position().afloat().total() == 0 && !board_.position().contradiction();
}

void Adviser::suggest_fleet() {
  engine_.ask(FleetQuery{Level::expert}, [this](const general::Fleet& fleet) {
    fleet_ = fleet;
    on_change_();
  });
}

void Adviser::follow_board() {
  paste_remark_.reset();
  shot_.reset();
  conflict_.reset();
  heat_map_.follow(board_.position());
  if (heat()) {
    advise();
  } else {
    on_change_();
  }
}

void Adviser::advise() {
  const general::Position asked = board_.position();
  const auto keep_in = [this, asked](auto* place) {
    return [this, asked, place](const auto& reply) {
      // A board that was left and has come back is asked about again, once it has its chances.
      if (asked != board_.position() || !heat()) return;
      *place = reply;
      on_change_();
    };
  };
  if (std::ranges::max(heat().value()) > 0) {
    engine_.ask(AdviceQuery{asked}, keep_in(&shot_));
  } else if (!is_won()) {
    engine_.ask(ConflictQuery{asked}, keep_in(&conflict_));
  }
  on_change_();
}

void Adviser::read_board(std::string_view text) {
  const auto typed = reading::BoardScanner(text).next_position();
  if (!typed) {
    paste_remark_ = phrase("That text holds no board.");
  } else if (!*typed) {
    paste_remark_ = phrase(
        "The board cannot be read: %1. Use . for unknown, o for a miss, x for a hit and # for "
        "sunk.",
        typed->error().problem);
  } else {
    board_.replace((*typed)->position);
    labels_ = labels_of((*typed)->labels).value_or(labels_);
    follow_board();
    paste_remark_ = (*typed)->assumption;
  }
}

}  // namespace seabattle::play
