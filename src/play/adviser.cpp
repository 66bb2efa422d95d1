#include "play/adviser.h"

#include <algorithm>

#include "base/text.h"
#include "play/adviser_link.h"
#include "rules/general/game.h"
#include "rules/reading/board_scanner.h"

namespace seabattle::play {
namespace {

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

/// A sample that has found no fleet proves nothing by itself.
bool no_fleet_fits(const general::Position& marks, const general::Odds& odds) {
  return marks.all_sunk() || (odds.fleets == 0 && (odds.exact || marks.contradiction()));
}

}  // namespace

Adviser::Adviser(EngineQueue& engine, std::function<void()> on_change, const RuleSet& rules)
    : board_(general::Position(rules)),
      followed_rules_(rules),
      own_ships_(rules.ship_count()),
      on_change_(std::move(on_change)),
      heat_map_(engine, [this] { advise(); }),
      engine_(engine) {
  heat_map_.follow(board_.position());
}

void Adviser::set_rules(const RuleSet& rules) {
  if (rules == this->rules()) return;
  board_.replace(general::Position(rules));
  follow_board();
}

void Adviser::mark(general::Cell cell, std::optional<Answer> answer) {
  if (!rules().has(cell)) return;
  std::vector<general::Response> options;
  if (answer) options = possible_responses(board_, cell, *answer);
  std::optional<general::Response> response = answer;
  if (options.size() == 1) response = options.front();
  if (options.size() <= 1) {
    board_.mark(cell, response);
    follow_board();
    return;
  }
  options.emplace_back(*answer);
  const bool changes = board_.mark_at(cell) != response;
  board_.mark(cell, response);
  follow_board(AdviserQuestion{cell, options});
  reply_replaces_mark_ = changes;
}

void Adviser::cycle_mark(general::Cell cell) {
  const std::optional<general::Response> now = board_.mark_at(cell);
  if (!now) {
    mark(cell, Answer::miss);
  } else if (now->answer == Answer::kill) {
    mark(cell, std::nullopt);
  } else {
    mark(cell, now->answer == Answer::hit ? Answer::kill : Answer::hit);
  }
}

void Adviser::undo() {
  board_.undo();
  follow_board();
}

void Adviser::clear() {
  board_.replace(general::Position(rules()));
  own_ships_ = rules().ship_count();
  follow_board();
}

void Adviser::reply(std::size_t option) {
  if (!question_ || option >= question_->options.size()) return;
  // The mark and its detail are undone together.
  if (reply_replaces_mark_) board_.undo();
  board_.mark(question_->cell, question_->options[option]);
  follow_board();
}

void Adviser::paste(std::string_view text) {
  if (text.size() > kLongestPaste) {
    paste_remark_ = phrase("That text is too long to be a board.");
  } else if (!is_board_link(text)) {
    read_board(text);
  } else if (const std::optional<general::MarkedBoard> linked = board_in_link(text)) {
    board_.replace(linked->grid(), linked->list());
    follow_board();
  } else {
    paste_remark_ = phrase("That link is cut short or damaged.");
  }
  on_change_();
}

void Adviser::restore(std::string_view text) {
  paste(text);
  board_ = general::MarkedBoard(board_.grid(), board_.list());
  if (const std::optional<Labels> labels = labels_in_link(text)) set_labels(*labels);
  on_change_();
}

std::string Adviser::link_part() const { return board_link(board_); }

void Adviser::set_labels(const Labels& labels) {
  const auto count = std::ssize(decode_utf8(labels.letters));
  const bool has_letters = count >= RuleSet::kSmallestSide && count <= general::kLargestSide &&
                           printable(labels.letters) == labels.letters;
  if (!has_letters && !labels.letters.empty()) return;
  if (labels.first_number != 0 && labels.first_number != 1) return;
  labels_ = labels;
  on_change_();
}

void Adviser::set_own_ships(int count) {
  own_ships_ = std::clamp(count, 1, rules().ship_count());
  follow_board();
}

std::vector<general::Cell> Adviser::shots() const {
  if (!advice_ || question_ || conflict_ || is_won()) return {};
  std::vector<general::Cell> left = advice_->salvo.cells();
  std::erase_if(left,
                [this](general::Cell cell) { return board_.position().fired().contains(cell); });
  return left;
}

std::optional<general::Cell> Adviser::shot() const {
  const std::vector<general::Cell> all = shots();
  return all.empty() ? std::nullopt : std::optional(all.front());
}

bool Adviser::is_amid_salvo() const {
  if (!advice_ || advice_->known.rules() != rules()) return false;
  const general::Position& then = advice_->known;
  const general::Position& now = board_.position();
  general::CellSet salvo;
  for (const general::Cell cell : advice_->salvo.cells()) salvo.insert(cell);
  const bool rest_is_unchanged =
      now.misses() - salvo == then.misses() && now.struck() - salvo == then.struck();
  return rest_is_unchanged && now.fired().meets(salvo) && !now.fired().contains(salvo);
}

bool Adviser::is_won() const {
  const general::Position& marks = board_.position();
  return marks.all_sunk() && !marks.contradiction();
}

void Adviser::suggest_fleet() {
  engine_.ask(FleetQuery{Level::expert, rules()}, [this](const general::Fleet& fleet) {
    if (fleet.rules() != rules()) return;
    fleet_ = fleet;
    on_change_();
  });
}

void Adviser::follow_board(std::optional<AdviserQuestion> question) {
  follow_rules();
  question_ = std::move(question);
  paste_remark_.reset();
  // A salvo is fired whole, so its first answers must not change its other shots.
  if (!is_amid_salvo()) advice_.reset();
  conflict_.reset();
  heat_map_.follow(board_.position());
  if (odds()) {
    advise();
  } else {
    on_change_();
  }
}

void Adviser::follow_rules() {
  if (followed_rules_ == rules()) return;
  followed_rules_ = rules();
  own_ships_ = rules().ship_count();
  fleet_.reset();
}

void Adviser::advise() {
  const general::Position asked = board_.position();
  // A board that was left and has come back is asked about again, once it has its chances.
  const auto is_current = [this, asked, ships = own_ships_] {
    return asked == board_.position() && ships == own_ships_ && odds();
  };
  if (is_won()) {
    advice_.reset();
  } else if (no_fleet_fits(asked, odds().value())) {
    advice_.reset();
    engine_.ask(ConflictQuery{asked}, [this, is_current](const general::Position& conflict) {
      if (!is_current()) return;
      conflict_ = conflict;
      on_change_();
    });
  } else if (!advice_) {
    const AdviceQuery query{asked, general::salvo_size(asked, own_ships_)};
    engine_.ask(query, [this, asked, is_current](const Salvo& salvo) {
      if (!is_current()) return;
      advice_ = Advice{asked, salvo};
      on_change_();
    });
  }
  on_change_();
}

void Adviser::read_board(std::string_view text) {
  const auto typed = reading::BoardScanner(text, rules()).next_position();
  if (!typed) {
    paste_remark_ = phrase("That text holds no board.");
  } else if (!*typed) {
    paste_remark_ = phrase(
        "The board cannot be read: %1. Use . for unknown, o for a miss, x for a hit and # for "
        "sunk.",
        typed->error().problem);
  } else {
    const std::vector<general::MarkedBoard::Mark>& list = (*typed)->list;
    board_.replace(list.empty() ? (*typed)->position : general::Position(rules()), list);
    labels_ = labels_of((*typed)->labels).value_or(labels_);
    follow_board();
    paste_remark_ = (*typed)->assumption;
  }
}

}  // namespace seabattle::play
