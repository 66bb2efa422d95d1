#pragma once

#include <QCoreApplication>
#include <QString>
#include <string>

#include "engine/level.h"
#include "record/record.h"
#include "rules/answer.h"
#include "rules/cell.h"

namespace seabattle::gui {

/// The names of cells, players and answers in the player's language.
class Notation {
  Q_DECLARE_TR_FUNCTIONS(Notation)

 public:
  /// People count rows from 1, and use their own alphabet. Bots use A to J, and count from 0.
  explicit Notation(bool as_bots) : as_bots_(as_bots) {}
  Notation() = default;
  static Notation of_files() { return Notation(true); }

  QString column(int index) const;
  QString row(int index) const { return QString::number(as_bots_ ? index : index + 1); }
  QString cell(Cell cell) const;

  static QString level(Level level);
  static QString answer(Answer answer);
  static QString percent(double chance);

  /// Whether a history says that this player was the computer. A person may have a level's name.
  static bool is_computer(const Record& game, Side side);
  static QString player(const Record& game, Side side);
  static QString player(const std::string& name, bool is_computer);

  QString problem(const Problem& problem) const;

  friend bool operator==(const Notation&, const Notation&) = default;

 private:
  bool as_bots_ = false;
};

}  // namespace seabattle::gui
