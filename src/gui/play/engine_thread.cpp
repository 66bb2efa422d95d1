#include "gui/play/engine_thread.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace seabattle::gui {

void EngineThread::ask(const play::EngineQuery& query, std::chrono::milliseconds pause,
                       Receiver receive) {
  const auto work = [this, query](const std::stop_token&) {
    return runner_.run(query, play::needs_history(query) ? history_.recent_text() : "");
  };
  worker_.run(work, [this, receive, due = QDeadlineTimer(pause)](const play::EngineReply& reply) {
    const auto left = static_cast<int>(due.remainingTime());
    QTimer::singleShot(left, &worker_, [receive, reply] { receive(reply); });
  });
}

}  // namespace seabattle::gui
