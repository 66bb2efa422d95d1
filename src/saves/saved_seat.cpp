#include "saves/saved_seat.h"

#include "saves/client_json.h"
#include "saves/document.h"

namespace seabattle::saves {
namespace {

SavedSeat read_saved_seat(const JsonField& object, const RuleSet& rules) {
  return {std::string(object["server"].text()), read_progress(object, rules),
          net::read_client(object["client"], rules)};
}

}  // namespace

std::string to_text(const SavedSeat& seat) {
  const RuleSet& rules = seat.client.hello.rules;
  Json object;
  object["server"] = seat.server;
  object["client"] = net::client_json(seat.client);
  write_progress(seat.progress, rules, object);
  return document_text(std::move(object), rules);
}

Result<SavedSeat, Unreadable> parse_saved_seat(std::string_view text) {
  return read_document(text, read_saved_seat);
}

}  // namespace seabattle::saves
