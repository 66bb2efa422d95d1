#include "gui/play/tables.h"

#include <QDateTime>
#include <QLocale>
#include <algorithm>
#include <numeric>

#include "gui/play/commentary.h"
#include "gui/play/notation.h"

namespace seabattle::gui {
namespace {

QStringList game_row(const Record& game) {
  const Side left = game.keeper.value_or(Side(0));
  const QDateTime date = QDateTime::fromString(QString::fromStdString(game.date), Qt::ISODate);
  return {
      date.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), Notation::player(game, left),
      Notation::player(game, left.other()), Commentary::result(game),
      QStringLiteral("%1 : %2").arg(game.game.misses(left)).arg(game.game.misses(left.other()))};
}

QStringList opponent_row(const OpponentStats& stats) {
  const std::vector<int>& misses = stats.misses;
  const QString none = QStringLiteral("—");
  const double total = std::accumulate(misses.begin(), misses.end(), 0.0);
  return {Notation::player(stats.opponent, stats.is_computer),
          QString::number(stats.games),
          QStringLiteral("%1 (%2)")
              .arg(stats.wins)
              .arg(Notation::percent(static_cast<double>(stats.wins) / stats.games)),
          QString::number(stats.losses),
          misses.empty() ? none
                         : QLocale().toString(total / static_cast<double>(misses.size()), 'f', 1),
          misses.empty() ? none : QString::number(std::ranges::min(misses))};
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
  return {
      {tr("Date"), tr("Player"), tr("Opponent"), tr("Result"), tr("Misses")},
      list ? list->games.size() : 0,
      [list, newest_first](int row) { return game_row(game_in_row(*list, row, newest_first)); }};
}

TextTable::Content Tables::opponent_stats(const std::shared_ptr<const GameList>& list) {
  const std::vector<OpponentStats> all =
      list ? History::opponent_stats(list->games) : std::vector<OpponentStats>();
  return {{tr("Opponent"), tr("Games"), tr("Won"), tr("Lost"), tr("Misses in a win"),
           tr("Fewest misses")},
          all.size(),
          [all](int row) { return opponent_row(all[row]); }};
}

const Record& Tables::game_in_row(const GameList& list, int row, bool newest_first) {
  return list.games.at(newest_first ? list.games.size() - 1 - row : row);
}

}  // namespace seabattle::gui
