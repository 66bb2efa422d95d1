#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "gui/play/review.h"

namespace seabattle::gui {

/// What the window says about a finished game, in the player's language.
class Commentary {
  Q_DECLARE_TR_FUNCTIONS(Commentary)

 public:
  /// Who won, and how.
  static QString result(const Record& record);

  /// The last shot shown, beside the best that there was.
  static QString shot(const Review& review);

  /// A player's skill, luck and fleet, a line each.
  static QStringList appraisal(const Review& review, Side player);

 private:
  static QString fleet(const Review& review, Side owner);
};

}  // namespace seabattle::gui
