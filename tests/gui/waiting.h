#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace seabattle::test {

/// Runs the event loop until the condition holds, for up to half a minute.
template <class Condition>
bool soon(Condition condition) {
  // QTest::qWaitFor sleeps 10 ms a turn, which adds up over a game.
  for (const QDeadlineTimer deadline(30'000); !condition(); QThread::usleep(300)) {
    if (deadline.hasExpired()) return false;
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  return true;
}

}  // namespace seabattle::test
