#include "gui/system/signals.h"

#include <sys/eventfd.h>

#include <QApplication>
#include <QSocketNotifier>
#include <QWidget>
#include <csignal>

namespace seabattle::gui {

void close_on_signals(QWidget& window) {
  // A handler may do little more than write to a descriptor.
  static const int caught = eventfd(0, EFD_CLOEXEC);
  auto* notifier = new QSocketNotifier(caught, QSocketNotifier::Read, &window);
  QObject::connect(notifier, &QSocketNotifier::activated, &window, [&window, notifier] {
    notifier->setEnabled(false);
    window.close();
    QApplication::quit();
  });

  struct sigaction action{};
  action.sa_handler = [](int) { eventfd_write(caught, 1); };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  }
}

}  // namespace seabattle::gui
