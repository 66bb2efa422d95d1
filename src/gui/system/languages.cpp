#include "gui/system/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace seabattle::gui {

Language::Language(const QString& code) {
  // English has a catalogue too, for its plurals.
  const QLocale system = QLocale::system();
  for (const QString& tag :
       QStringList{code} + system.uiLanguages() + QStringList{QStringLiteral("en")}) {
    const QString language = tag.section(u'-', 0, 0);
    if (!ours_.load(QStringLiteral(":/i18n/seabattle_%1.qm").arg(language))) continue;
    QCoreApplication::installTranslator(&ours_);
    if (qts_.load(QStringLiteral("qtbase_") + language,
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
      QCoreApplication::installTranslator(&qts_);
    }
    QLocale::setDefault(system.language() == QLocale(language).language() ? system
                                                                          : QLocale(language));
    return;
  }
}

}  // namespace seabattle::gui
