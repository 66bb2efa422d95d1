#pragma once

#include <QString>
#include <QTranslator>

namespace seabattle::gui {

/// Puts the interface in a language for as long as it lives. Widgets made before keep their texts.
class Language {
 public:
  /// "en", "uk" or "ru". Anything else means the first of the system's languages that is one of
  /// those.
  explicit Language(const QString& code);

 private:
  QTranslator ours_;
  QTranslator qts_;
};

}  // namespace seabattle::gui
