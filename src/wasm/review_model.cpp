#include "play/commentary.h"
#include "record/record_json.h"
#include "wasm/model.h"
#include "wasm/rules_view.h"
#include "wasm/views.h"

namespace seabattle::wasm {
namespace {

class ReviewModel : public Model {
 public:
  ReviewModel(const Record& record, const Context& context)
      : review_(record, context.engine, context.on_change()) {}

  Json obey(const Command& command) override {
    const std::string_view name = command.name();
    if (name == "go") review_.go_to(command.fields["step"].count());
    if (name == "wasted") review_.go_to_next_wasted();
    if (name == "costliest") review_.go_to_next_costliest();
    if (name == "as-bots") review_.count_as_bots(!review_.counts_as_bots());
    return {};
  }

  Json view(const Command& /*command*/) const override {
    const play::Labels labels = review_.labels();
    Json view;
    view["rules"] = rules_view(review_.rules());
    view["step"] = review_.step();
    view["shot"] = say(play::shot_commentary(review_), labels);
    view["result"] = say(play::result(review_.record()));
    view["fault"] = review_.fault()
                        ? say(phrase("This record fails its audit: %1.", *review_.fault()), labels)
                        : "";
    view["hasWasted"] = review_.has_wasted_shot();
    view["hasCostliest"] = !review_.costliest().empty();
    view["countsAsBots"] = review_.counts_as_bots();
    view["shots"] = shots_view();
    for (const Side side : {review_.viewer(), review_.viewer().other()}) {
      Json& half = view["halves"].emplace_back();
      half["name"] = say(play::player_name(review_.record(), side));
      half["field"] = field_view(play::reviewed_field(review_, side));
      half["appraisal"] = say_each(play::appraisal(review_, side));
    }
    return view;
  }

 private:
  Json shots_view() const {
    Json list = Json::array();
    for (const general::Shot& shot : review_.record().game.shots()) {
      const std::size_t index = list.size();
      Json& view = list.emplace_back();
      view["mine"] = shot.shooter == review_.viewer();
      view["hit"] = shot.answer != Answer::miss;
      view["wasted"] = index < review_.shots().size() && review_.shots()[index].wasted();
    }
    return list;
  }

  play::Review review_;
};

}  // namespace

std::unique_ptr<Model> open_review(const Command& command, const Context& context) {
  const Result<Record> record = parse_record(command.payload);
  return record ? std::make_unique<ReviewModel>(*record, context) : nullptr;
}

}  // namespace seabattle::wasm
