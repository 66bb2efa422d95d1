#pragma once

#include <QCoreApplication>
#include <QString>

#include "gui/play/field_state.h"

namespace seabattle::gui {

/// What the window says about a game, in the player's language.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  static QString opponent(const Session& session);

  /// What is going on, in a few words.
  static QString headline(const Session& session);

  /// The last shot, the next step, or why the game ended.
  static QString remark(const Session& session);

  /// The keys that work now.
  static QString keys(const Session& session);

  /// A countdown, or what the other player wants.
  static QString notice(const Session& session);

  /// The shots of this game, with the chat among them.
  static QString journal(const Session& session);

  /// For a screen reader.
  static QString describe(const FieldState& field, Cell cell);
  static QString afloat(const FieldState& field);

 private:
  static QString placing(const FleetDraft& draft);
  static QString last_shot(const Session& session);
  static QString outcome(const Session& session);
  static QString ending(const Session& session);
  static QString reason(const Session& session);
};

}  // namespace seabattle::gui
