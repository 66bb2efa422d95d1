#include "arena/referee/silence.h"

#include <variant>

#include "base/text.h"

namespace seabattle::arena {

Silence explain_silence(BotPipes& pipes, const BotClock& clock,
                        const protocol::RefereeLine& request) {
  if (clock.gave_up_waiting()) return Silence::starved;
  if (!trimmed(pipes.unread_output()).empty()) return Silence::unfinished_line;
  if (std::holds_alternative<protocol::Arrange>(request) && pipes.process().has_unread_input()) {
    return Silence::starting;
  }
  platform::ProcessTree& tree = pipes.process().tree();
  if (tree.measure().runnable_threads > 0) return Silence::computing;
  // Where the system does not tell, a forgotten flush is the best guess.
  return tree.is_reading().value_or(true) ? Silence::reading : Silence::sleeping;
}

std::string advice_for(Silence silence, const protocol::RefereeLine& request, bool strict) {
  switch (silence) {
    case Silence::starved:
      return "It spent nearly all of a far longer wait without a core. Unless it lowered its own "
             "priority, the machine is overloaded, and the game should be played again.";
    case Silence::unfinished_line: return "End each answer with a line end, and then flush.";
    case Silence::starting:
      return std::string("It had not even read that line, so it is slow to start. ") +
             (strict ? "--strict gives no extra time for that." : "--startup gives it more time.");
    case Silence::computing:
      return "It was still computing: it is too slow, or in a loop that never ends.";
    case Silence::sleeping:
      return "It was neither computing nor reading a line: it sleeps, or waits for something else.";
    case Silence::reading: break;
  }
  const bool unprompted = std::holds_alternative<Answer>(request);
  return std::string("It was waiting for its next line. ") +
         (unprompted ? "After Hit or Kill it must shoot again without a Shoot!. " : "") +
         "Does it flush its output after each line?";
}

}  // namespace seabattle::arena
