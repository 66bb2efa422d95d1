#pragma once

// What the window and the page say about a game that is being played.

#include <vector>

#include "play/notation.h"
#include "play/session.h"

namespace seabattle::play {

Phrase own_title(const Session& session);
Phrase opponent(const Session& session);

/// What is going on, in a few words.
Phrase headline(const Session& session);

/// The last shots, the next step, or why the game ended.
Phrase remark(const Session& session);

/// To take the remark's place when the answer to a shot is slow to come. There must be such a shot.
Phrase late_shot(const Session& session);

/// How far the aiming of a salvo has come, for the button that fires it.
Phrase salvo_button(const Session& session);

/// That the expert is learning from the player, if it is.
Phrase learning_note(const Session& session);

/// A countdown, or what the other player wants.
Phrase notice(const Session& session, net::Time now);

/// The button that uncovers the next player's fleet. There must be a next player.
Phrase claim_device(const Session& session);

struct JournalLine {
  enum class Kind : std::uint8_t { shot, chat, unsaid_chat };

  Kind kind;
  bool mine;
  Phrase speaker;
  Phrase text;
};

/// The shots of this game, with the chat among them.
std::vector<JournalLine> journal(const Session& session);

}  // namespace seabattle::play
