#include "gui/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace seabattle::gui {

void install_translations(const QLocale& locale, QObject& owner) {
  const auto install = [&owner](const QString& file, const QString& folder) {
    auto* translator = new QTranslator(&owner);
    return translator->load(file, folder) && QCoreApplication::installTranslator(translator);
  };
  for (const QString& tag : locale.uiLanguages()) {
    const QString language = tag.section(u'-', 0, 0);
    if (language == u"en") return;
    if (install(QStringLiteral("seabattle_") + language, QStringLiteral(":/i18n"))) {
      install(QStringLiteral("qtbase_") + language,
              QLibraryInfo::path(QLibraryInfo::TranslationsPath));
      return;
    }
  }
}

}  // namespace seabattle::gui
