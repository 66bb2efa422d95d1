#include "play/adviser_wording.h"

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
  const Heat heat = adviser.heat().value();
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

std::string labelled_grid(const std::string& marks, const Labels& labels, const Voice& language) {
  std::string text = "  ";
  for (int i = 0; i < kBoardSize; ++i) text += ' ' + labels.column(i, language);
  for (int row = 0; row < kBoardSize; ++row) {
    const std::string label = labels.row(row, language);
    text += (decode_utf8(label).size() == 1 ? "\n " : "\n") + label;
    for (const general::Cell cell : general::CellSet::row(row)) text += {' ', marks[cell.index()]};
  }
  return text + '\n';
}

}  // namespace

Phrase advice(const Adviser& adviser) {
  if (adviser.is_won()) return phrase("The whole fleet is sunk");
  if (adviser.conflict()) return phrase("No fleet fits these marks");
  const std::optional<general::Cell> shot = adviser.shot();
  if (!shot) return phrase("Working it out…");
  return phrase("Shoot at %1 (%2)", *shot, percentage(adviser.heat().value()[*shot]));
}

Phrase advice_remark(const Adviser& adviser) {
  if (adviser.paste_remark()) return *adviser.paste_remark();
  if (adviser.conflict()) return about_conflict(adviser.board().position(), *adviser.conflict());
  return adviser.shot() ? about_likeliest(adviser) : nothing();
}

Phrase fleet_in_words(const Adviser& adviser) {
  if (!adviser.fleet()) return nothing();
  Phrase all = nothing();
  const char* comma = "";
  for (const general::Ship ship : adviser.fleet()->ships()) {
    all = joined({all, comma, ship.origin()});
    if (ship.length() > 1) all = joined({all, "–", ship.cells()[ship.length() - 1]});
    comma = ", ";
  }
  return all;
}

std::string board_as_text(const Adviser& adviser, const Voice& language) {
  return labelled_grid(adviser.board().position().marks(), adviser.labels(), language);
}

std::string fleet_as_text(const Adviser& adviser, const Voice& language) {
  if (!adviser.fleet()) return {};
  return labelled_grid(general::Position({}, {}, adviser.fleet()->cells()).marks(),
                       adviser.labels(), language);
}

}  // namespace seabattle::play
