#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/adviser_question.h"
#include "play/heat_map.h"
#include "play/notation.h"
#include "rules/general/marked_board.h"

namespace seabattle::play {

/// Advice for a game that is played elsewhere. The player marks the answers, and the chances and
/// the best shot follow, each with an `on_change`.
class Adviser {
 public:
  static constexpr std::size_t kLongestPaste = 65'536;

  Adviser(EngineQueue& engine, std::function<void()> on_change, const RuleSet& rules = {});

  const RuleSet& rules() const { return board_.position().rules(); }
  /// Other rules, which must be playable, start a new board. `undo` brings the old one back.
  void set_rules(const RuleSet& rules);

  const general::MarkedBoard& board() const { return board_; }
  /// Where the rules tell more than that answer, and it is in doubt, a `question` follows.
  void mark(general::Cell cell, std::optional<Answer> answer);
  /// From no mark to a miss, a hit, a sunk ship, and no mark again.
  void cycle_mark(general::Cell cell);
  void undo();
  void clear();

  /// About the last mark. Any other change to the board drops it.
  const std::optional<AdviserQuestion>& question() const { return question_; }
  /// Takes the question's option with that index.
  void reply(std::size_t option);

  /// Takes a board as people write it, with its labels, or a link that holds one with its rules.
  void paste(std::string_view text);
  /// As `paste`, but leaves nothing to undo, and takes a link's labels too: for the board of the
  /// last visit.
  void restore(std::string_view text);
  /// What went wrong with the last paste, or what it had to assume.
  const std::optional<Phrase>& paste_remark() const { return paste_remark_; }

  /// The rules and the marks, as `board_link` writes them.
  std::string link_part() const;

  const Labels& labels() const { return labels_; }
  /// Does nothing unless there are letters for some board or none, and the numbers start at 0 or 1.
  void set_labels(const Labels& labels);

  /// How many of the player's own ships are afloat, which is the size of a salvo.
  int own_ships() const { return own_ships_; }
  void set_own_ships(int count);

  /// Nothing while they are being worked out.
  std::optional<general::Odds> odds() const { return heat_map_.of(board_.position()); }
  /// The best shot, or those of a salvo that have no mark yet. There are none while they are being
  /// worked out, while a question is open, once the whole fleet is sunk, and if no fleet fits.
  std::vector<general::Cell> shots() const;
  /// The first of them.
  std::optional<general::Cell> shot() const;
  /// Whether some answers of the advised salvo are marked, and others are still to come.
  bool is_amid_salvo() const;
  /// The marks that no fleet fits together.
  const std::optional<general::Position>& conflict() const { return conflict_; }
  bool is_won() const;

  /// A hard-to-find fleet, for the player's own field.
  void suggest_fleet();
  const std::optional<general::Fleet>& fleet() const { return fleet_; }

 private:
  struct Advice {
    general::Position known;
    Salvo salvo;
  };

  void follow_board(std::optional<AdviserQuestion> question = {});
  void follow_rules();
  void advise();
  void read_board(std::string_view text);

  general::MarkedBoard board_;
  RuleSet followed_rules_;
  int own_ships_;
  Labels labels_;
  std::optional<AdviserQuestion> question_;
  bool reply_replaces_mark_ = false;
  std::optional<Phrase> paste_remark_;
  std::optional<Advice> advice_;
  std::optional<general::Position> conflict_;
  std::optional<general::Fleet> fleet_;
  std::function<void()> on_change_;
  HeatMap heat_map_;
  EngineCaller engine_;
};

}  // namespace seabattle::play
