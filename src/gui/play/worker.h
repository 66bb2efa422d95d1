#pragma once

#include <QObject>
#include <QThreadPool>
#include <stop_token>
#include <utility>

namespace seabattle::gui {

/// Does slow work in order on a thread of its own, and hands each result back on its owner's.
/// Declare it after all that the work uses: its destructor waits for the work in hand.
class Worker : public QObject {
 public:
  Worker() { pool_.setMaxThreadCount(1); }
  ~Worker() override {
    cancel();
    pool_.waitForDone();
  }

  /// `work` takes a `std::stop_token`, and `done` what it returns.
  template <class Work, class Done>
  void run(const Work& work, const Done& done) {
    pool_.start([this, work, done, stop = stop_.get_token()] {
      auto deliver = [done, stop, result = work(stop)]() mutable {
        if (!stop.stop_requested()) done(std::move(result));
      };
      QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
  }

  /// Nothing that was asked for so far will be handed back.
  void cancel() {
    pool_.clear();
    std::exchange(stop_, {}).request_stop();
  }

 private:
  QThreadPool pool_;
  std::stop_source stop_;
};

}  // namespace seabattle::gui
