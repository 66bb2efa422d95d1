#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "gui/languages.h"
#include "gui/main_window.h"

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
                                QStringLiteral("NAME"), qEnvironmentVariable("USER"));
  QCommandLineParser parser;
  parser.setApplicationDescription(QStringLiteral("Sea Battle for two players over a network."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addOptions({listen, name});
  parser.addPositionalArgument(QStringLiteral("LINK"), QStringLiteral("An invitation to join."),
                               QStringLiteral("[LINK]"));
  if (!parser.parse(QApplication::arguments())) return wrong_usage(parser.errorText());
  parser.process(application);

  const QStringList links = parser.positionalArguments();
  const auto invitation = net::Invitation::parse(links.value(0).toStdString());
  const auto address = net::Address::parse(parser.value(listen).toStdString());
  if (links.size() > 1 || (!links.isEmpty() && !invitation)) {
    return wrong_usage(QStringLiteral("\"%1\" is not an invitation").arg(links.join(u' ')));
  }
  if (!address)
    return wrong_usage(QStringLiteral("--listen needs an address such as 0.0.0.0:4321"));
  if (headless) return wrong_usage(QStringLiteral("there is no display to open a window on"));

  gui::install_translations(QLocale::system(), application);
  gui::MainWindow window({.name = parser.value(name), .listen = *address});
  window.show();
  if (invitation) window.join(*invitation);
  return QApplication::exec();
}
