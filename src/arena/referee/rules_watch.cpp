#include "arena/referee/rules_watch.h"

#include <variant>

#include "base/overloaded.h"

namespace seabattle::arena {
namespace {

bool is_strange(const protocol::RefereeLine& line) {
  return std::visit(
      Overloaded{[](protocol::Arrange) { return false; },
                 [](protocol::Shoot request) { return request.salvo.has_value(); },
                 [](const general::Response& response) { return response.told != general::Told(); },
                 [](protocol::EnemyShot shot) { return !RuleSet().has(shot.cell); },
                 [](protocol::Verdict) { return false; },
                 [](const protocol::Rules&) { return true; }},
      line);
}

}  // namespace

void RulesWatch::sent(const protocol::RefereeLine& line) {
  const auto* const response = std::get_if<general::Response>(&line);
  if (response != nullptr && response->answer != Answer::miss) was_told_of_hit_ = true;
  if (!is_strange(line)) return;
  const bool is_first = strange_kinds_.insert(line.index()).second;
  if (is_first) strange_line_ = to_text(line);
}

void RulesWatch::received(std::string_view line) {
  last_line_ = line;
  if (!awaits_rows()) return;
  if (const auto fleet = as_classic_.read_fleet(line)) {
    printed_classic_fleet_ = static_cast<bool>(*fleet);
  }
}

void RulesWatch::answered() {
  ++answers_;
  strange_line_.reset();
}

void RulesWatch::shot_unasked() {
  // One that fired early before any hit does so under all rules.
  if (!shot_unasked_) shot_after_hit_ = was_told_of_hit_ && rules_.turn() != Turn::hit_again;
  shot_unasked_ = true;
}

bool RulesWatch::awaits_rows() const { return may_be_in_field() && !printed_classic_fleet_; }

/// On a lower board, the top of a classic field may pass for a fleet, and its rest for a shot.
bool RulesWatch::may_be_in_field() const {
  return !rules_.is_classic() && answers_ <= (rules_.height() < RuleSet().height() ? 1 : 0);
}

std::optional<Phrase> RulesWatch::sign() const {
  if (may_be_in_field() && printed_classic_fleet_ == true) {
    return phrase("it printed a classic fleet");
  }
  if (shot_after_hit_) return phrase("it shot again after a hit, before it was asked");
  const std::optional<Result<general::Cell>> shot =
      protocol::BotReader(false).read_shot(last_line_);
  if (shot && *shot && !rules_.has(**shot)) {
    return phrase("it shot at %1, which is on the classic board but not on this one", **shot);
  }
  return std::nullopt;
}

Phrase ignored_rules(const Phrase& sign, const RuleSet& rules) {
  return phrase(
      "It ignored the Rules line: %1. It must read \"%2\", which comes before Arrange!, print "
      "nothing, and play by those rules.",
      sign, to_text(protocol::Rules{rules.pairs()}));
}

}  // namespace seabattle::arena
