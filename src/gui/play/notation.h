#pragma once

#include <QCoreApplication>
#include <QString>
#include <string>

#include "engine/level.h"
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

  QString column(int index) const;
  QString row(int index) const { return QString::number(as_bots_ ? index : index + 1); }
  QString cell(Cell cell) const;

  static QString level(Level level);
  static QString answer(Answer answer);
  static QString percent(double chance);

  /// A level's name stands for the computer.
  static QString player(const std::string& name);

  friend bool operator==(const Notation&, const Notation&) = default;

 private:
  bool as_bots_ = false;
};

}  // namespace seabattle::gui
