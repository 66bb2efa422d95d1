#include "play/adviser_link.h"
#include "play/adviser_wording.h"
#include "wasm/model.h"
#include "wasm/rules_view.h"
#include "wasm/views.h"

namespace seabattle::wasm {
namespace {

class AdviserModel : public Model {
 public:
  /// The payload is the link of the last visit.
  AdviserModel(const Command& command, const Context& context)
      : adviser_(context.engine, context.on_change()) {
    if (play::is_board_link(command.payload)) adviser_.restore(command.payload);
    // A game that is under way keeps its own rules.
    if (!adviser_.board().position().fired().empty()) return;
    adviser_.set_rules(command.rules());
    adviser_.restore(adviser_.link_part());  // Leaves nothing to undo.
  }

  Json obey(const Command& command) override {
    const std::string_view name = command.name();
    if (name == "mark") {
      adviser_.mark(command.cell(adviser_.rules()), kAnswerNames.find(command.text("answer")));
    }
    if (name == "cycle") adviser_.cycle_mark(command.cell(adviser_.rules()));
    if (name == "detail") adviser_.reply(command.fields["option"].count());
    if (name == "own-ships") adviser_.set_own_ships(command.fields["count"].count());
    if (name == "rules") adviser_.set_rules(command.rules());
    if (name == "undo") adviser_.undo();
    if (name == "clear") adviser_.clear();
    if (name == "paste") paste(command.payload);
    if (name == "follow" && play::is_board_link(command.payload)) paste(command.payload);
    if (name == "suggest") adviser_.suggest_fleet();
    if (name == "label") {
      adviser_.set_labels(
          {command.text("letters"), command.fields["from"].count(), command.fields["down"].flag()});
    }
    return {};
  }

  Json view(const Command& /*command*/) const override {
    const play::Labels& labels = adviser_.labels();
    const RuleSet& rules = adviser_.rules();
    Json view;
    view["rules"] = rules_view(rules);
    view["field"] = field_view(play::advised_field(adviser_));
    view["advice"] = say(play::advice(adviser_), labels);
    view["remark"] = say(play::advice_remark(adviser_), labels);
    view["shot"] = cell_view(adviser_.shot(), rules);
    view["options"] = options_view();
    view["ownShips"] = rules.turn() == Turn::salvo ? Json(adviser_.own_ships()) : Json();
    view["isInConflict"] = adviser_.conflict().has_value();
    view["isWon"] = adviser_.is_won();
    view["canUndo"] = adviser_.board().can_undo();
    view["linkPart"] = adviser_.link_part();
    view["letters"] = labels.alphabet(page_language(), rules);
    view["from"] = labels.first_number;
    view["down"] = labels.letters_name_rows;
    view["alphabets"] = play::alphabets(rules);
    view["boardText"] = play::board_as_text(adviser_, page_language());
    view["fleet"] = adviser_.fleet() ? field_view(play::suggested_field(adviser_)) : Json();
    view["fleetWords"] = say(play::fleet_in_words(adviser_), labels);
    view["fleetText"] = play::fleet_as_text(adviser_, page_language());
    return view;
  }

 private:
  void paste(std::string_view text) {
    if (play::is_board_link(text)) {
      adviser_.set_labels(play::labels_in_link(text).value_or(play::Labels()));
    }
    adviser_.paste(text);
  }

  Json options_view() const {
    Json names = Json::array();
    if (!adviser_.question()) return names;
    for (const general::Response& option : adviser_.question()->options) {
      names.push_back(say(play::option_name(option), adviser_.labels()));
    }
    return names;
  }

  play::Adviser adviser_;
};

}  // namespace

std::unique_ptr<Model> open_adviser(const Command& command, const Context& context) {
  return std::make_unique<AdviserModel>(command, context);
}

}  // namespace seabattle::wasm
