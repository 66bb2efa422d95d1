#include "play/adviser_wording.h"
#include "wasm/model.h"
#include "wasm/views.h"

namespace seabattle::wasm {
namespace {

class AdviserModel : public Model {
 public:
  explicit AdviserModel(const Context& context) : adviser_(context.engine, context.on_change()) {}

  Json obey(const Command& command) override {
    const std::string_view name = command.name();
    if (name == "mark") adviser_.mark(command.cell(), kAnswerNames.find(command.text("answer")));
    if (name == "cycle") adviser_.cycle_mark(command.cell());
    if (name == "undo") adviser_.undo();
    if (name == "clear") adviser_.clear();
    if (name == "paste") adviser_.paste(command.payload);
    if (name == "restore") adviser_.restore(command.payload);
    if (name == "suggest") adviser_.suggest_fleet();
    if (name == "label") {
      adviser_.set_labels(
          {command.text("letters"), command.fields["from"].count(), command.fields["down"].flag()});
    }
    return {};
  }

  Json view(const Command& /*command*/) const override {
    const play::Labels& labels = adviser_.labels();
    Json view;
    view["field"] = field_view(play::advised_field(adviser_));
    view["advice"] = say(play::advice(adviser_), labels);
    view["remark"] = say(play::advice_remark(adviser_), labels);
    view["shot"] = cell_view(adviser_.shot());
    view["isInConflict"] = adviser_.conflict().has_value();
    view["isWon"] = adviser_.is_won();
    view["canUndo"] = adviser_.board().can_undo();
    view["linkPart"] = adviser_.link_part();
    view["letters"] = labels.alphabet(page_language());
    view["from"] = labels.first_number;
    view["down"] = labels.letters_name_rows;
    view["alphabets"] = play::kAlphabets;
    view["boardText"] = play::board_as_text(adviser_, page_language());
    view["fleet"] = adviser_.fleet() ? field_view(play::suggested_field(adviser_)) : Json();
    view["fleetWords"] = say(play::fleet_in_words(adviser_), labels);
    view["fleetText"] = play::fleet_as_text(adviser_, page_language());
    return view;
  }

 private:
  play::Adviser adviser_;
};

}  // namespace

std::unique_ptr<Model> open_adviser(const Command& /*command*/, const Context& context) {
  return std::make_unique<AdviserModel>(context);
}

}  // namespace seabattle::wasm
