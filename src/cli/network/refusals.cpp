#include "cli/network/refusals.h"

namespace seabattle::cli {
namespace {

constexpr Names<net::Client::End, 8> kEndTexts{{
    "there is no such host",
    "no game is waiting there, or its server is down",
    "it does not answer",
    "its certificate cannot be trusted",
    "what answers there is no Sea Battle server",
    "the server behind its proxy is down or restarting; try again soon",
    "the connection was closed",
    "the connection was lost",
}};

}  // namespace

std::string explain(net::Client::End end) { return std::string(kEndTexts[end]); }

std::string explain(const net::Refusal& refusal) {
  using Kind = net::Refusal::Kind;
  switch (refusal.kind) {
    case Kind::bad_name: return refusal.text + ". Choose another with --name";
    case Kind::name_taken:
      return "another player has that name. Choose another with --name, or give that player's file "
             "as --identity";
    case Kind::unknown_key:
      return "it does not know this identity, which has been deleted or was never registered";
    case Kind::banned: return "its operator has banned this identity";
    case Kind::registration_closed:
      return "it registers no new players. Without --identity the bot can play as a guest";
    case Kind::disk_full: return "its disk is full, so it takes no new games or players for now";
    default: return refusal.text;
  }
}

std::string why_no_game(const net::Client& ended) {
  if (const std::optional<net::OpenInvitation> room = ended.offer()) {
    return "its rules are " + room->rules.name() + ", not " + ended.hello().rules.name();
  }
  if (const std::optional<net::Refusal>& refusal = ended.player().refusal())
    return explain(*refusal);
  return explain(ended.end().value_or(net::Client::End::closed));
}

bool shows_no_club(const net::Refusal& refusal) {
  // Older versions do not know these messages at all.
  return refusal.kind == net::Refusal::Kind::wrong_code ||
         refusal.kind == net::Refusal::Kind::bad_message;
}

}  // namespace seabattle::cli
