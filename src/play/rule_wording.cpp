#include "play/rule_wording.h"

#include "base/split.h"
#include "play/notation.h"

namespace seabattle::play {
namespace {

/// A preset that is not listed here goes by its name.
Phrase preset_title(std::string_view name) {
  if (name == "classic") return phrase("Classic");
  if (name == "hasbro") return verbatim("Hasbro");
  if (name == "salvo") return phrase("Salvo");
  if (name == "8x8") return phrase("Small, 8×8");
  if (name == "9x9") return phrase("Small, 9×9");
  return verbatim(std::string(name));
}

std::optional<Phrase> title_if_preset(const RuleSet& rules) {
  for (const Preset& preset : kPresets) {
    if (*RuleSet::parse(preset.name) == rules) return preset_title(preset.name);
  }
  return std::nullopt;
}

Phrase touch_in_short(Touch touch) {
  if (touch == Touch::never) return phrase("no touching");
  return touch == Touch::corners ? phrase("corners may touch") : phrase("ships may touch");
}

Phrase turn_in_short(Turn turn) {
  if (turn == Turn::hit_again) return phrase("a hit shoots again");
  return turn == Turn::one_shot ? phrase("one shot a turn") : phrase("salvos");
}

Phrase tell_in_short(Tell tell) {
  switch (tell) {
    case Tell::sunk: return phrase("only a sinking is told");
    case Tell::length: return phrase("a sunk ship’s length is told");
    case Tell::cells: return phrase("a sunk ship’s place is told");
    case Tell::ship: break;
  }
  return phrase("each hit names its ship");
}

Phrase touch_sentence(Touch touch) {
  switch (touch) {
    case Touch::never: return phrase("Ships are straight and never touch, not even at a corner.");
    case Touch::corners:
      return phrase("Ships are straight. They may meet at a corner, but not along a side.");
    case Touch::any: break;
  }
  return phrase("Ships are straight, and may touch each other.");
}

Phrase turn_sentence(Turn turn) {
  switch (turn) {
    case Turn::hit_again: return phrase("A miss passes the turn; after a hit you shoot again.");
    case Turn::one_shot: return phrase("You fire one shot a turn, whether it hits or not.");
    case Turn::salvo: break;
  }
  return phrase(
      "A turn is a salvo: one shot for each of your ships afloat. The answers come after the last "
      "shot.");
}

Phrase tell_sentence(Tell tell) {
  switch (tell) {
    case Tell::sunk: return phrase("You are told when a ship sinks, and nothing more.");
    case Tell::length: return phrase("When a ship sinks, you are told its length.");
    case Tell::cells: return phrase("When a ship sinks, you are told where it lay.");
    case Tell::ship: break;
  }
  return phrase("Each ship has a letter, and every hit tells you which ship it struck.");
}

}  // namespace

Phrase rules_title(const RuleSet& rules) {
  return title_if_preset(rules).value_or(phrase("Custom, %1", board_size(rules)));
}

Phrase rules_summary(const RuleSet& rules) {
  const std::optional<Phrase> title = title_if_preset(rules);
  return joined({title ? joined({*title, ": "}) : nothing(), board_size(rules), ", ",
                 phrase("ships %1", ship_lengths(rules)), ", ", touch_in_short(rules.touch()), ", ",
                 turn_in_short(rules.turn()), ", ", tell_in_short(rules.tell())});
}

std::vector<Phrase> rules_sentences(const RuleSet& rules) {
  return {phrase("The board is %1. Each player hides %n ship(s), with these lengths: %2.",
                 board_size(rules), ship_lengths(rules), rules.ship_count()),
          touch_sentence(rules.touch()), turn_sentence(rules.turn()), tell_sentence(rules.tell())};
}

Phrase choice_name(Touch touch) {
  if (touch == Touch::never) return phrase("Never");
  return touch == Touch::corners ? phrase("Only at a corner") : phrase("In any way");
}

Phrase choice_name(Turn turn) {
  if (turn == Turn::hit_again) return phrase("Shoot until you miss");
  return turn == Turn::one_shot ? phrase("One shot") : phrase("A shot for each ship afloat");
}

Phrase choice_name(Tell tell) {
  switch (tell) {
    case Tell::sunk: return phrase("That a ship sank");
    case Tell::length: return phrase("The sunk ship’s length");
    case Tell::cells: return phrase("Where the sunk ship lay");
    case Tell::ship: break;
  }
  return phrase("Which ship, at every hit");
}

Phrase board_size(const RuleSet& rules) { return joined({rules.width(), "×", rules.height()}); }

std::string ship_lengths(const RuleSet& rules) {
  std::vector<std::string> lengths;
  for (const int length : rules.ships()) lengths.push_back(std::to_string(length));
  return join(lengths, "-");
}

}  // namespace seabattle::play
