#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QStandardPaths>
#include <iostream>

#include "gui/main_window.h"
#include "gui/system/signals.h"

namespace {

using namespace seabattle;

int wrong_usage(const QString& text) {
  std::cerr << "seabattle-gui: " << text.toStdString() << "\nSee 'seabattle-gui --help'.\n";
  return 2;
}

bool has_display() {
#ifdef Q_OS_LINUX
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return true;
#endif
}

}  // namespace

int main(int argc, char** argv) {
  // Without a display, Qt would abort before it could print even the help.
  const bool headless = !has_display();
  if (headless) qputenv("QT_QPA_PLATFORM", "minimal");
  QApplication application(argc, argv);
  QApplication::setApplicationName(QStringLiteral("seabattle-gui"));
  QApplication::setApplicationVersion(QStringLiteral(SEABATTLE_VERSION));

  const QCommandLineOption listen(
      QStringLiteral("listen"),
      QStringLiteral("Where “Create server” waits (everywhere, on 4321)."),
      QStringLiteral("ADDRESS:PORT"), QStringLiteral(":4321"));
  // Qt takes "--name" for itself.
  const QCommandLineOption name(QStringLiteral("player"),
                                QStringLiteral("The name that the other player sees."),
                                QStringLiteral("NAME"));
  QCommandLineParser parser;
  parser.setApplicationDescription(
      QStringLiteral("Sea Battle, against the computer or over a network."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addOptions({listen, name});
  parser.addPositionalArgument(QStringLiteral("LINK or FILE"),
                               QStringLiteral("An invitation to join, or a record to review."),
                               QStringLiteral("[LINK or FILE]"));
  if (!parser.parse(QApplication::arguments())) return wrong_usage(parser.errorText());
  parser.process(application);

  if (parser.positionalArguments().size() > 1)
    return wrong_usage(QStringLiteral("give one link or one file"));
  const QString given = parser.positionalArguments().value(0);
  const bool is_file = QFileInfo(given).isFile();
  // "games.jsonl" would pass for a host's name, and nobody means it so.
  const bool like_file =
      is_file || given.endsWith(u".jsonl") || given.endsWith(u".json") || QFileInfo::exists(given);
  const auto invitation = like_file ? std::nullopt : net::Invitation::parse(given.toStdString());
  const auto address = net::Address::parse(parser.value(listen).toStdString());
  if (!given.isEmpty() && !is_file && !invitation) {
    return wrong_usage(QStringLiteral("\"%1\" is neither a file nor an invitation").arg(given));
  }
  if (!address)
    return wrong_usage(QStringLiteral("--listen needs an address such as 0.0.0.0:4321"));
  if (headless) return wrong_usage(QStringLiteral("there is no display to open a window on"));

  // Other styles draw menus and lists in the system's colours, whatever the palette.
  QApplication::setStyle(QStringLiteral("Fusion"));
  const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
  gui::MainWindow window({.folder = data + QStringLiteral("/seabattle"),
                          .name = parser.value(name),
                          .listen = *address});
  gui::close_on_signals(window);
  window.show();
  if (invitation) window.desk().join(*invitation);
  if (is_file) window.desk().open_file(given);
  return QApplication::exec();
}
