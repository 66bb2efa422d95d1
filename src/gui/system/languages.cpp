#include "gui/system/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace seabattle::gui {
namespace {

words::Language language_for(const QString& code) {
  for (const QString& tag : QStringList{code} + QLocale::system().uiLanguages()) {
    const auto language = words::kLanguageCodes.find(tag.section(u'-', 0, 0).toStdString());
    if (language) return *language;
  }
  return words::Language::english;
}

}  // namespace

Language::Language(const QString& code) : language_(language_for(code)) {
  QCoreApplication::installTranslator(this);
  const QString chosen = QString::fromUtf8(words::kLanguageCodes[language_]);
  const bool qt_has_it = qts_.load(QStringLiteral("qtbase_") + chosen,
                                   QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  if (qt_has_it) QCoreApplication::installTranslator(&qts_);

  const QLocale system = QLocale::system();
  QLocale::setDefault(system.language() == QLocale(chosen).language() ? system : QLocale(chosen));
}

Language::~Language() {
  // Before the base class goes, since the client's thread may be asking for a text.
  QCoreApplication::removeTranslator(this);
  QLocale::setDefault(QLocale::system());
}

QString Language::translate(const char* context, const char* english,
                            const char* /*disambiguation*/, int count) const {
  const bool is_qts_own = context != nullptr && context[0] == 'Q';
  if (is_qts_own || english == nullptr) return {};
  return QString::fromStdString(words::translate(language_, english, count));
}

}  // namespace seabattle::gui
