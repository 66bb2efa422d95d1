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

  /// The text of the latest games: all that the expert studies, however long the history is. Its
  /// first line may be cut. Any thread may call it.
  std::string recent_text() const;

  /// The cache of `play::SkillTrend`. Its loss costs only time, so no failure is reported.
  std::string skills() const;
  void keep_skills(const std::string& cache) const;

 private:
  static constexpr int kMostFiles = 20;

  /// Gives whether the list has room for more.
  static bool read_into(GameList& list, const QString& path, const std::stop_token& stop);

  QString file(int number) const;
  QString skills_file() const { return folder_ + QStringLiteral("/skills.json"); }

  QString folder_;
  Complain complain_;
};

}  // namespace seabattle::gui
