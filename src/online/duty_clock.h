#pragma once

#include <cstdint>
#include <optional>

#include "online/messages.h"

namespace seabattle::net {

/// What a room awaits of a player. From `answer` on, the client does it by itself.
enum class Duty : std::uint8_t { none, place, shoot, answer, reveal, leave };

/// One player's time for one duty. What a bad connection takes of it is given back, within limits.
class DutyClock {
 public:
  DutyClock() = default;
  /// `due` is `Time::max()` for a duty that may take any time. Absences may add up to `grace`.
  DutyClock(Duty duty, Time now, Time due, Seconds grace)
      : duty_(duty), since_(now), due_(due), absence_left_(grace) {}

  Duty duty() const { return duty_; }
  Time due() const { return due_; }

  /// When the time has run out, whatever may still be given back.
  Time end(std::optional<Time> away_since) const;

  /// The player was due, and has been asked whether the connection still works.
  void note_ping() { was_pinged_ = true; }
  bool was_pinged() const { return was_pinged_; }

  /// For a player who is connecting again. A reload gets back only the moment that it took.
  void give_back_lost_time(std::optional<Time> away_since, Time last_heard, Time now);

 private:
  Duty duty_ = Duty::none;
  Time since_;
  Time due_ = Time::max();
  Time::duration absence_left_{};           ///< How much absence may still be added to `due_`.
  Time::duration silence_left_ = kSilence;  ///< And how much silence that had not been noticed yet.
  bool was_pinged_ = false;
};

}  // namespace seabattle::net
