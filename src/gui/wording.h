#pragma once

#include <QCoreApplication>
#include <QString>
#include <system_error>

#include "gui/session.h"

namespace seabattle::gui {

/// What the window says about a game, in the player's language.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  static QString column(int index);

  /// People count rows from 1.
  static QString row(int index) { return QString::number(index + 1); }

  static QString cell(Cell cell);

  static QString opponent(const Session& session);

  /// What is going on, in a few words.
  static QString headline(const Session& session);

  /// The last shot, the next step, or why the game ended.
  static QString remark(const Session& session);

  /// The keys that work now.
  static QString keys(const Session& session);

  static QString cannot_join(const Session& session);
  static QString cannot_listen(const net::Address& address, std::error_code error);
  static QString rules();

 private:
  static QString placing(const FleetDraft& draft);
  static QString last_shot(const Session& session);
  static QString outcome(const Session& session);
  static QString ending(const Session& session);
};

}  // namespace seabattle::gui
