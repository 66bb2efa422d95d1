#include "play/turned_away.h"

namespace seabattle::play {
namespace {

PhraseKind about_end(net::Client::End how) {
  using End = net::Client::End;
  switch (how) {
    case End::unknown_host: return PhraseKind("%1 was not found. Check the address.");
    case End::refused:
      return PhraseKind(
          "No game is waiting at %1. Check the address, and that the server has been created.");
    case End::out_of_reach:
    case End::unreachable:
      return PhraseKind("%1 does not answer. Check the address, the network and the firewall.");
    case End::untrusted: return PhraseKind("The certificate of %1 cannot be trusted.");
    case End::not_a_game: return PhraseKind("What answers at %1 is not a Sea Battle server.");
    case End::unavailable:
      return PhraseKind("The server at %1 is down or restarting. Try again soon.");
    case End::closed: break;
  }
  return PhraseKind("The server at %1 closed the connection.");
}

PhraseKind about_refusal(net::Refusal::Kind why, const net::Hello& hello) {
  using Kind = net::Refusal::Kind;
  switch (why) {
    case Kind::full: return PhraseKind("The game at %1 is full, or already over.");
    case Kind::wrong_code:
      return hello.code.empty()
                 ? PhraseKind("The game at %1 needs its whole link. Ask the other player for it.")
                 : PhraseKind("No game at %1 has that link. It is mistyped, or its game is over.");
    case Kind::version: return PhraseKind("The server at %1 runs another version of Sea Battle.");
    case Kind::declined: return PhraseKind("The host at %1 did not let you in.");
    case Kind::busy: return PhraseKind("The server at %1 is too busy. Try again later.");
    case Kind::gone:
    case Kind::expired: return PhraseKind("The server at %1 no longer has your seat.");
    default: return about_end(net::Client::End::closed);
  }
}

}  // namespace

Phrase why_turned_away(const net::Client& client, const std::string& server) {
  const std::optional<net::Refusal>& refusal = client.player().refusal();
  const PhraseKind kind = refusal ? about_refusal(refusal->kind, client.hello())
                                  : about_end(client.end().value_or(net::Client::End::not_a_game));
  return {kind, {server}};
}

}  // namespace seabattle::play
