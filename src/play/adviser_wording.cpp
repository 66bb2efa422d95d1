#include "play/adviser_wording.h"

#include <algorithm>

#include "base/percent.h"
#include "base/text.h"
#include "engine/general/conflicts.h"

namespace seabattle::play {
namespace {

Phrase about_conflict(const general::Position& all_marks, const general::Position& conflict) {
  if (const std::optional<general::Cell> hit = sunk_but_marked_hit(all_marks)) {
    return phrase("The hits at %1 can only be a sunk ship. Mark it as sunk.", *hit);
  }
  return phrase("Check the framed marks: %1.", why_no_fleet_fits(conflict));
}

Phrase about_likeliest(const Adviser& adviser) {
  const general::PerCell<float> heat = adviser.odds().value().cells;
  general::Cell likeliest = adviser.shot().value();
  for (const general::Cell cell : adviser.board().position().open()) {
    if (heat[cell] > heat[likeliest]) likeliest = cell;
  }
  if (percent(heat[likeliest]) == percent(heat[*adviser.shot()])) return nothing();
  const general::CellSet by_wounds = adviser.board().position().hits().with_sides();
  if (by_wounds.contains(likeliest) && !by_wounds.contains(*adviser.shot())) {
    return phrase("%1 is likelier (%2), but the expert leaves the wounded ship for later.",
                  likeliest, percentage(heat[likeliest]));
  }
  return phrase("%1 is likelier (%2), but the expert also weighs the shots to come.", likeliest,
                percentage(heat[likeliest]));
}

Phrase question_text(const AdviserQuestion& question) {
  const general::Response& option = question.options.front();
  if (option.told.length) return phrase("How long was the ship sunk at %1?", question.cell);
  if (option.told.wreck) return phrase("Where did the ship sunk at %1 lie?", question.cell);
  return phrase("Which ship is at %1?", question.cell);
}

std::string labelled_grid(const std::string& marks, const Adviser& adviser, const Voice& language) {
  const RuleSet& rules = adviser.rules();
  const Labels& labels = adviser.labels();
  std::string text = "  ";
  for (int column = 0; column < rules.width(); ++column) {
    text += ' ' + labels.column(column, language);
  }
  for (int row = 0; row < rules.height(); ++row) {
    const std::string label = labels.row(row, language);
    text += (decode_utf8(label).size() == 1 ? "\n " : "\n") + label;
    for (int column = 0; column < rules.width(); ++column) {
      text += {' ', marks[rules.number_of({column, row})]};
    }
  }
  return text + '\n';
}

}  // namespace

Phrase advice(const Adviser& adviser) {
  if (adviser.question()) return question_text(*adviser.question());
  if (adviser.is_won()) return phrase("The whole fleet is sunk");
  if (adviser.conflict()) return phrase("No fleet fits these marks");
  const std::vector<general::Cell> shots = adviser.shots();
  if (shots.empty()) return phrase("Working it out…");
  if (adviser.is_amid_salvo()) return phrase("What was the answer at %1?", shots.front());
  if (shots.size() > 1) return phrase("Fire a salvo: %1", cell_list(shots));
  const general::Odds odds = adviser.odds().value();
  if (odds.fleets == 0) return phrase("Shoot at %1", shots.front());
  return phrase("Shoot at %1 (%2)", shots.front(), percentage(odds.cells[shots.front()]));
}

Phrase advice_remark(const Adviser& adviser) {
  if (adviser.paste_remark()) return *adviser.paste_remark();
  if (adviser.question()) return nothing();
  if (adviser.conflict()) return about_conflict(adviser.board().position(), *adviser.conflict());
  const std::vector<general::Cell> shots = adviser.shots();
  if (shots.empty()) return nothing();
  if (adviser.is_amid_salvo()) return phrase("Still to mark in this salvo: %1.", cell_list(shots));
  if (shots.size() > 1) return phrase("Then mark the answers in that order.");
  return about_likeliest(adviser);
}

Phrase option_name(const general::Response& option) {
  const auto& [length, wreck, ship] = option.told;
  if (length) return phrase("%n cell(s)", *length);
  if (wreck) return place_name(*wreck);
  return ship ? verbatim({ship_letter(*ship)}) : phrase("Not told");
}

Phrase fleet_in_words(const Adviser& adviser) {
  if (!adviser.fleet()) return nothing();
  std::vector<Phrase> places;
  for (const general::Ship ship : adviser.fleet()->ships()) places.push_back(place_name(ship));
  return listed(places);
}

std::string board_as_text(const Adviser& adviser, const Voice& language) {
  const general::MarkedBoard& board = adviser.board();
  if (board.list().empty() || !board.grid().fired().empty()) {
    return labelled_grid(board.position().marks(), adviser, language);
  }
  std::string text;
  for (const auto& [cell, response] : board.list()) {
    text += to_string(cell) + ' ' + to_string(response) + '\n';
  }
  return text;
}

std::string fleet_as_text(const Adviser& adviser, const Voice& language) {
  if (!adviser.fleet()) return {};
  std::string marks = adviser.fleet()->marks();
  std::ranges::replace(marks, '0', '.');
  std::ranges::replace(marks, '1', '#');
  return labelled_grid(marks, adviser, language);
}

}  // namespace seabattle::play
