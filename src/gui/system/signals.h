#pragma once

class QWidget;

namespace seabattle::gui {

/// Makes Ctrl-C in a terminal, SIGTERM and SIGHUP close the window, so that the other player is
/// told at once. A second signal ends the program as usual.
void close_on_signals(QWidget& window);

}  // namespace seabattle::gui
