#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "play/heat_map.h"
#include "play/notation.h"
#include "rules/general/marked_board.h"

namespace seabattle::play {

/// Advice for a game that is played elsewhere. The player marks the answers, and the chances and
/// the best shot follow, each with an `on_change`.
class Adviser {
 public:
  static constexpr std::size_t kLongestPaste = 65'536;

  Adviser(EngineQueue& engine, std::function<void()> on_change);

  const general::MarkedBoard& board() const { return board_; }
  void mark(general::Cell cell, std::optional<Answer> answer);
  /// From no mark to a miss, a hit, a sunk ship, and no mark again.
  void cycle_mark(general::Cell cell);
  void undo();
  void clear();

  /// Takes a board as people write it, with its labels, or a link that holds one.
  void paste(std::string_view text);
  /// As `paste`, but leaves nothing to undo: for the board of the last visit.
  void restore(std::string_view text);
  /// What went wrong with the last paste, or what it had to assume.
  const std::optional<Phrase>& paste_remark() const { return paste_remark_; }

  /// The marks as a link carries them: "marks=", and a letter or a full stop for each cell.
  std::string link_part() const;

  const Labels& labels() const { return labels_; }
  /// Does nothing unless there are ten letters or none, and the numbers start at 0 or 1.
  void set_labels(const Labels& labels);

  // Each is nothing while it is being worked out.
  std::optional<Heat> heat() const { return heat_map_.of(board_.position()); }
  /// Nothing as well once the whole fleet is sunk, or if no fleet fits.
  std::optional<general::Cell> shot() const { return shot_; }
  /// The marks that no fleet fits together.
  const std::optional<general::Position>& conflict() const { return conflict_; }
  bool is_won() const;

  /// A hard-to-find fleet, for the player's own field.
  void suggest_fleet();
  const std::optional<general::Fleet>& fleet() const { return fleet_; }

 private:
  void follow_board();
  void advise();
  void read_board(std::string_view text);

  general::MarkedBoard board_;
  Labels labels_;
  std::optional<Phrase> paste_remark_;
  std::optional<general::Cell> shot_;
  std::optional<general::Position> conflict_;
  std::optional<general::Fleet> fleet_;
  std::function<void()> on_change_;
  HeatMap heat_map_;
  EngineCaller engine_;
};

}  // namespace seabattle::play
