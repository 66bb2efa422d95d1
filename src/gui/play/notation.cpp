#include "gui/play/notation.h"

#include "base/text.h"

namespace seabattle::gui {

QString Notation::column(int index) const {
  //: The ten letters that players of this language write above the columns.
  return as_bots_ ? QString(QChar(u'A' + index)) : tr("ABCDEFGHIJ").mid(index, 1);
}

QString Notation::cell(Cell cell) const {
  if (as_bots_) return QString::fromStdString(to_string(cell));
  //: A column's letter and a row's number. The Cyrillic "З" beside a digit would pass for a 3.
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
  // A long shot is not an impossible one.
  if (chance > 0 && chance < 0.005) return QStringLiteral("<1%");
  return QString::number(qRound(100 * chance)) + u'%';
}

QString Notation::player(const std::string& name) {
  constexpr std::size_t kLongestShown = 40;
  const std::optional<Level> computer = kLevelNames.find(name);
  return computer ? tr("Computer (%1)").arg(level(*computer).toLower())
                  : QString::fromStdString(printable(name, kLongestShown));
}

}  // namespace seabattle::gui
