#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <memory>

#include "gui/store/history.h"

namespace seabattle::gui {

/// A table whose rows are put into words only when they are seen.
class TextTable : public QAbstractTableModel {
 public:
  struct Content {
    QStringList headings;
    std::size_t rows = 0;
    std::function<QStringList(int row)> row;
  };

  void show(Content content);

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  Content content_;
};

/// The lists of games and opponents, in the player's language. A null list gives an empty table.
class Tables {
  Q_DECLARE_TR_FUNCTIONS(Tables)

 public:
  static TextTable::Content games(const std::shared_ptr<const GameList>& list, bool newest_first);
  static TextTable::Content opponent_stats(const std::shared_ptr<const GameList>& list,
                                           const RuleSet& rules = {});

  static const Record& game_in_row(const GameList& list, int row, bool newest_first);
};

}  // namespace seabattle::gui
