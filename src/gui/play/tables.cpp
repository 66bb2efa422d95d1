#include "gui/play/tables.h"

#include <QDateTime>

#include "gui/play/speech.h"
#include "play/history.h"

namespace seabattle::gui {
namespace {

QStringList dated_row(const Record& game, bool with_rules) {
  const QDateTime date = QDateTime::fromString(QString::fromStdString(game.date), Qt::ISODate);
  return QStringList{date.toLocalTime().toString(u"yyyy-MM-dd HH:mm")} +
         say_each(play::game_row(game, with_rules));
}

}  // namespace

void TextTable::show(Content content) {
  beginResetModel();
  content_ = std::move(content);
  endResetModel();
}

int TextTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(content_.rows);
}

int TextTable::columnCount(const QModelIndex& /*parent*/) const {
  return static_cast<int>(content_.headings.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
  return role == Qt::DisplayRole ? content_.row(index.row()).value(index.column()) : QVariant();
}

QVariant TextTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
  return role == Qt::DisplayRole ? content_.headings.value(section) : QVariant();
}

TextTable::Content Tables::games(const std::shared_ptr<const GameList>& list, bool newest_first) {
  const bool with_rules = list && play::has_other_rules(list->games);
  return {QStringList{tr("Date")} + say_each(play::game_headings(with_rules)),
          list ? list->games.size() : 0,
          [=](int row) { return dated_row(game_in_row(*list, row, newest_first), with_rules); }};
}

TextTable::Content Tables::opponent_stats(const std::shared_ptr<const GameList>& list,
                                          const RuleSet& rules) {
  const auto all =
      list ? play::opponent_stats(list->games, rules) : std::vector<play::OpponentStats>();
  return {say_each(play::opponent_headings()), all.size(),
          [all](int row) { return say_each(play::opponent_row(all[row])); }};
}

const Record& Tables::game_in_row(const GameList& list, int row, bool newest_first) {
  return list.games.at(newest_first ? list.games.size() - 1 - row : row);
}

}  // namespace seabattle::gui
