#pragma once

#include <QThread>

#include "play/session.h"

namespace seabattle::gui {

using play::Sound;

/// Plays the short sounds, or nothing where there is no device. It asks the sound system only when
/// the first is due, and on a thread of its own, since that can take seconds.
class Sounds {
 public:
  Sounds() = default;
  Sounds(const Sounds&) = delete;
  Sounds& operator=(const Sounds&) = delete;
  ~Sounds();

  void play(Sound sound);

 private:
  QThread thread_;
  QObject* speaker_ = nullptr;  ///< It lives on that thread, and owns the effects.
};

}  // namespace seabattle::gui
