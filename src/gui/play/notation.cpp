#include "gui/play/notation.h"

#include <algorithm>
#include <climits>

#include "base/percent.h"
#include "base/phrase.h"
#include "base/text.h"

namespace seabattle::gui {

QString Notation::column(int index) const {
  // The ten letters that players of this language write above the columns.
  return as_bots_ ? QString(QChar(static_cast<char16_t>(u'A' + index)))
                  : tr("ABCDEFGHIJ").mid(index, 1);
}

QString Notation::cell(Cell cell) const {
  if (as_bots_) return QString::fromStdString(to_string(cell));
  // A column's letter and a row's number. The Cyrillic "З" beside a digit would pass for a 3.
  return tr("%1%2").arg(column(cell.column()), row(cell.row()));
}

QString Notation::level(Level level) {
  switch (level) {
    case Level::easy: return tr("Easy");
    case Level::medium: return tr("Medium");
    case Level::hard: return tr("Hard");
    case Level::expert: break;
  }
  return tr("Expert");
}

QString Notation::answer(Answer answer) {
  if (answer == Answer::miss) return tr("miss");
  return answer == Answer::hit ? tr("hit") : tr("sunk");
}

QString Notation::percent(double chance) {
  return QString::fromStdString(seabattle::percent(chance)) + u'%';
}

bool Notation::is_computer(const Record& game, Side side) {
  return game.keeper == side.other() && !game.remote_opponent &&
         kLevelNames.find(game.players[side]);
}

QString Notation::player(const Record& game, Side side) {
  return player(game.players[side], is_computer(game, side));
}

QString Notation::player(const std::string& name, bool is_computer) {
  constexpr std::size_t kLongestShown = 40;
  const std::optional<Level> computer = is_computer ? kLevelNames.find(name) : std::nullopt;
  return computer ? tr("Computer (%1)").arg(level(*computer).toLower())
                  : QString::fromStdString(printable(name, kLongestShown));
}

QString Notation::problem(const Problem& problem) const {
  const Voice voice{
      .pattern =
          [](std::string_view english, long long count) {
            // Qt puts the count in place of "%n" itself.
            const int plural = static_cast<int>(std::min<long long>(count, INT_MAX));
            return tr(std::string(english).c_str(), nullptr, plural).toStdString();
          },
      .cell = [this](Coordinates at) { return cell({at.column, at.row}).toStdString(); }};
  return QString::fromStdString(voice.say(problem));
}

}  // namespace seabattle::gui
