#include "saves/saved_seat.h"

#include "saves/client_json.h"
#include "saves/document.h"

namespace seabattle::saves {
namespace {

SavedSeat read_saved_seat(const JsonField& object) {
  return {std::string(object["server"].text()), read_progress(object),
          net::read_client(object["client"])};
}

}  // namespace

std::string to_text(const SavedSeat& seat) {
  Json object;
  object["server"] = seat.server;
  object["client"] = net::client_json(seat.client);
  write_progress(seat.progress, object);
  return document_text(std::move(object));
}

Result<SavedSeat, Unreadable> parse_saved_seat(std::string_view text) {
  return read_document(text, read_saved_seat);
}

}  // namespace seabattle::saves
