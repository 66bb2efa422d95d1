#pragma once

#include <QString>
#include <QTranslator>

#include "words/words.h"

namespace seabattle::gui {

/// Puts the interface in a language for as long as it lives, by answering Qt's `tr` from the
/// catalogue. Widgets made before keep their texts.
class Language : private QTranslator {
 public:
  /// "en", "uk" or "ru". Anything else means the first of the system's languages that is one of
  /// those.
  explicit Language(const QString& code);
  ~Language() override;

 private:
  bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* english, const char* disambiguation,
                    int count) const override;

  words::Language language_;
  QTranslator qts_;
};

}  // namespace seabattle::gui
