#include "wasm/rules_view.h"

#include "play/rule_choice.h"
#include "play/rule_wording.h"
#include "wasm/views.h"

namespace seabattle::wasm {
namespace {

Json form_view(const play::RuleChoice& choice) {
  Json view;
  view["width"] = choice.width;
  view["height"] = choice.height;
  view["ships"] = choice.ships;
  view["touch"] = kTouchNames[choice.touch];
  view["turn"] = kTurnNames[choice.turn];
  view["tell"] = kTellNames[choice.tell];
  return view;
}

template <class Rule, std::size_t Count>
Json options_view(const Names<Rule, Count>& names) {
  Json options = Json::array();
  for (std::size_t i = 0; i < Count; ++i) {
    Json& option = options.emplace_back();
    option["value"] = names[static_cast<Rule>(i)];
    option["label"] = say(play::choice_name(static_cast<Rule>(i)));
  }
  return options;
}

}  // namespace

Json rules_view(const RuleSet& rules) {
  Json view;
  view["name"] = rules.name();
  view["isUsual"] = rules.is_classic();
  view["title"] = say(play::rules_title(rules));
  view["summary"] = say(play::rules_summary(rules));
  view["sentences"] = say_each(play::rules_sentences(rules));
  view["form"] = form_view(play::RuleChoice::of(rules));
  return view;
}

Json named_rules_view(const Command& command) {
  const std::string name = command.text("rules");
  const Result<RuleSet> rules = name.empty() ? RuleSet() : RuleSet::parse(name);
  return rules ? rules_view(*rules) : Json();
}

Json rule_menu() {
  Json menu;
  for (const RuleSet& rules : play::preset_rule_sets()) {
    menu["presets"].push_back(rules_view(rules));
  }
  for (int side = RuleSet::kSmallestSide; side <= general::kLargestSide; ++side) {
    menu["sides"].push_back(side);
  }
  menu["touch"] = options_view(kTouchNames);
  menu["turn"] = options_view(kTurnNames);
  menu["tell"] = options_view(kTellNames);
  return menu;
}

Json rules_of_form(const Command& command) {
  const play::RuleChoice choice{.width = command.fields["width"].count(),
                                .height = command.fields["height"].count(),
                                .ships = command.text("ships"),
                                .touch = kTouchNames.find(command.text("touch")).value(),
                                .turn = kTurnNames.find(command.text("turn")).value(),
                                .tell = kTellNames.find(command.text("tell")).value()};
  const Result<RuleSet, Phrase> rules = choice.rules();
  Json outcome;
  if (rules) {
    outcome["rules"] = rules_view(*rules);
  } else {
    outcome["problem"] = say(rules.error());
  }
  return outcome;
}

}  // namespace seabattle::wasm
