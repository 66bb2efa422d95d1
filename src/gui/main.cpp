#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QStandardPaths>

#include "base/text.h"
#include "command_line/usage.h"
#include "gui/main_window.h"
#include "gui/system/signals.h"

namespace {

using namespace seabattle;

struct Arguments {
  std::string link_or_file;
  std::string listen = net::Address().text();
  std::string player;
};

bool has_display() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

int open_window(const Arguments& arguments, bool headless) {
  const QString given = QString::fromStdString(arguments.link_or_file);
  const bool is_file = QFileInfo(given).isFile();
  // "games.jsonl" would pass for a host's name, and nobody means it so.
  const bool like_file =
      is_file || given.endsWith(u".jsonl") || given.endsWith(u".json") || QFileInfo::exists(given);
  const auto invitation = like_file ? std::nullopt : net::Invitation::parse(arguments.link_or_file);
  const auto address = net::Address::parse(arguments.listen);
  if (!given.isEmpty() && !is_file && !invitation) {
    throw cli::UsageError(in_quotes(arguments.link_or_file, 200) +
                          " is neither a file nor an invitation");
  }
  if (!address) throw cli::UsageError("--listen needs an address such as 0.0.0.0:4321");
  if (headless) throw cli::UsageError("there is no display to open a window on");

  // Other styles draw menus and lists in the system's colours, whatever the palette.
  QApplication::setStyle(QStringLiteral("Fusion"));
  QApplication::setWindowIcon(QIcon(QStringLiteral(":/seabattle.png")));
  const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
  gui::MainWindow window({.folder = data + QStringLiteral("/seabattle"),
                          .name = QString::fromStdString(arguments.player),
                          .listen = *address});
  gui::close_on_signals(window);
  window.show();
  if (invitation) window.model().join(*invitation);
  if (is_file) window.model().open_file(given);
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  // Without a display, Qt would abort before it could print even the help.
  const bool headless = !has_display();
  if (headless) qputenv("QT_QPA_PLATFORM", "minimal");
  // This takes Qt's own options, such as -platform, out of the arguments.
  QApplication application(argc, argv);
  QApplication::setApplicationName(QStringLiteral("seabattle-gui"));
  QApplication::setApplicationVersion(QStringLiteral(SEABATTLE_VERSION));
  // Under Wayland, a window gets its icon from the desktop entry of this name.
  QApplication::setDesktopFileName(QStringLiteral("seabattle"));

  Arguments arguments;
  const cli::Command program{
      .name = "seabattle-gui",
      .summary = "Sea Battle, against the computer or over a network.",
      .options = {{"LINK|FILE", "", "An invitation to join, or a record to review",
                   cli::into_text(arguments.link_or_file)},
                  {"--listen", "ADDRESS:PORT",
                   "Where \"Create server\" waits (everywhere, on 4321)",
                   cli::into_text(arguments.listen)},
                  // Qt takes "--name" for itself.
                  {"--player", "NAME", "The name that the other player sees",
                   cli::into_text(arguments.player)}},
      .run = [&] { return open_window(arguments, headless); }};
  return cli::run_program(program, {}, argc, argv);
}
