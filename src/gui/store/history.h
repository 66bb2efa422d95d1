#pragma once

#include <QStringList>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gui/store/stored_file.h"
#include "record/record.h"

namespace seabattle::gui {

/// The games of one or more record files, in their order.
struct GameList {
  static constexpr std::size_t kMostGames = 100'000;

  std::vector<Record> games;
  QStringList problems;  ///< The first few.
};

/// How the keeper of a history has done against one opponent.
struct OpponentStats {
  std::string opponent;
  bool is_computer = false;
  int games = 0;
  int wins = 0;
  int losses = 0;
  std::vector<int> misses;  ///< In each game won by sinking the whole fleet.
};

/// The player's finished games, in the record format.
class History {
  Q_DECLARE_TR_FUNCTIONS(History)

 public:
  History(QString folder, Complain complain);

  /// Goes on to a second file, and a third, when one is damaged or from a newer version.
  void add(const Record& game) const;

  /// Those that exist, oldest first.
  QStringList files() const;

  static GameList read(const QStringList& files, const std::stop_token& stop = {});

  /// The most played first.
  static std::vector<OpponentStats> opponent_stats(const std::vector<Record>& games);

 private:
  static constexpr int kMostFiles = 20;

  /// Gives whether the list has room for more.
  static bool read_into(GameList& list, const QString& path, const std::stop_token& stop);

  QString file(int number) const;

  QString folder_;
  Complain complain_;
};

}  // namespace seabattle::gui
