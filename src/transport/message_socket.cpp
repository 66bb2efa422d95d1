// How a channel opens, at each end.

#include "transport/web_socket.h"

// clang-format off
#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/ssl.hpp>
// clang-format on

#include "base/text.h"

namespace seabattle::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Request = http::request<http::empty_body>;
using TlsStream = asio::ssl::stream<Socket>;

/// Whether a handshake failed by the connection's end, and not by what was said in it.
bool is_cut(boost::system::error_code error) {
  return error == http::error::end_of_stream || error == http::error::partial_message ||
         error == asio::error::eof || error == asio::ssl::error::stream_truncated ||
         (error && error.category() == boost::system::system_category());
}

/// Any web page may open a WebSocket to any address, and its browser then names the page's origin.
bool comes_from_another_site(const Request& request) {
  const std::string origin(request[http::field::origin]);
  return !origin.empty() && !origin.ends_with("://" + std::string(request[http::field::host]));
}

/// The last address is the one that the nearest proxy saw; a client can write any before it.
std::string forwarded_for(const Request& request) {
  std::string chain;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
    chain = std::string(line->value());
  }
  return std::string(trimmed(std::string_view(chain).substr(chain.rfind(',') + 1)));
}

class Incoming final : public WebSocket<Socket> {
 public:
  Incoming(Socket accepted, Handlers given) : WebSocket(std::move(given), std::move(accepted)) {}

  void start() {
    exchange_->parser.header_limit(kLongestHeader);
    http::async_read(socket(), exchange_->buffer, exchange_->parser,
                     then<Incoming, &Incoming::answer>());
  }

 private:
  /// Freed once the WebSocket is open.
  struct Exchange {
    boost::beast::flat_buffer buffer{2 * kLongestHeader};
    http::request_parser<http::empty_body> parser;
    http::response<http::string_body> response;
  };

  void answer(Error error) {
    const Request& request = exchange_->parser.get();
    if (error == http::error::header_limit) {
      respond({.status = 431, .body = "The header is too large.\n"});
    } else if (is_cut(error)) {
      end(End::cut);
    } else if (error) {
      // A client that speaks TLS to this port would take silence for a cut, and keep trying.
      respond({.status = 400, .body = "The request is not understood.\n"});
    } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
      respond({.status = 405, .body = "Only GET and HEAD are served.\n"});
    } else if (!websocket::is_upgrade(request)) {
      respond(handlers.on_request(std::string(request.target())));
    } else if (comes_from_another_site(request)) {
      respond({.status = 403, .body = "Another site's page may not play here.\n"});
    } else {
      handlers.on_forwarded(forwarded_for(request));
      stream.async_accept(request, then<Incoming, &Incoming::opened>());
    }
  }

  void respond(Page page) {
    auto& response = exchange_->response;
    response.result(page.status);
    response.set(http::field::content_type, std::string(page.type));
    response.set(http::field::cache_control, "no-cache");
    response.set("Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
                 "font-src 'self'; connect-src 'self' ws: wss:; frame-ancestors 'none'");
    response.set("Referrer-Policy", "no-referrer");  // The page's address holds the code.
    response.set("X-Content-Type-Options", "nosniff");
    response.keep_alive(false);
    response.content_length(page.body.size());
    if (exchange_->parser.get().method() != http::verb::head)
      response.body() = std::move(page.body);
    http::async_write(socket(), response, then<Incoming, &Incoming::responded>());
  }

  void responded(Error /*error*/) { end(End::cut); }

  void opened(Error error) {
    exchange_.reset();
    error ? end(End::cut) : begin_talking();
  }

  std::unique_ptr<Exchange> exchange_ = std::make_unique<Exchange>();
};

/// Trusts the system's authorities, or those that SSL_CERT_FILE and SSL_CERT_DIR name.
asio::ssl::context checking_context() {
  asio::ssl::context context(asio::ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.set_default_verify_paths();
  context.set_verify_mode(asio::ssl::verify_peer);
  return context;
}

template <class Stream>
class Outgoing final : public WebSocket<Stream> {
 public:
  template <class... Arguments>
  Outgoing(Invitation server, MessageSocket::Handlers given, Arguments&... arguments)
      : WebSocket<Stream>(std::move(given), arguments...), server_(std::move(server)) {}

  void start(const Endpoints& endpoints) {
    asio::async_connect(this->socket(), endpoints, then<&Outgoing::connected>());
  }

 private:
  using End = MessageSocket::End;
  using Error = boost::system::error_code;

  template <void (Outgoing::*Next)(Error)>
  auto then() {
    return WebSocket<Stream>::template then<Outgoing, Next>();
  }

  void connected(Error error) {
    if (error) {
      this->end(error == asio::error::connection_refused ? End::refused : End::unreachable);
    } else if constexpr (std::is_same_v<Stream, TlsStream>) {
      TlsStream& tls = this->stream.next_layer();
      std::string host = server_.address.host;
      Error is_a_name;
      asio::ip::make_address(host, is_a_name);
      if (is_a_name) {
        SSL_ctrl(tls.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                 host.data());
      }
      tls.set_verify_callback(asio::ssl::host_name_verification(host));
      tls.async_handshake(TlsStream::client, then<&Outgoing::secured>());
    } else {
      secured({});
    }
  }

  void secured(Error error) {
    if (!error) {
      this->stream.async_handshake(server_.authority(), server_.folder + "play",
                                   then<&Outgoing::opened>());
    } else if (error.category() != asio::error::get_ssl_category()) {
      this->end(End::cut);
    } else {
      const bool distrusted = ERR_GET_REASON(error.value()) == SSL_R_CERTIFICATE_VERIFY_FAILED;
      this->end(distrusted ? End::untrusted : End::not_a_game);
    }
  }

  void opened(Error error) {
    error ? this->end(is_cut(error) ? End::cut : End::not_a_game) : this->begin_talking();
  }

  Invitation server_;
};

template <class Stream, class... Arguments>
std::shared_ptr<MessageSocket> dial(const Endpoints& endpoints, Arguments&&... arguments) {
  auto channel = std::make_shared<Outgoing<Stream>>(std::forward<Arguments>(arguments)...);
  channel->start(endpoints);
  return channel;
}

}  // namespace

std::shared_ptr<MessageSocket> MessageSocket::accept(Socket socket, Handlers handlers) {
  auto channel = std::make_shared<Incoming>(std::move(socket), std::move(handlers));
  channel->start();
  return channel;
}

std::shared_ptr<MessageSocket> MessageSocket::open(asio::io_context& context,
                                                   const Endpoints& endpoints,
                                                   const Invitation& server, Handlers handlers) {
  if (!server.secure) return dial<Socket>(endpoints, server, std::move(handlers), context);
  static asio::ssl::context tls = checking_context();
  return dial<TlsStream>(endpoints, server, std::move(handlers), context, tls);
}

}  // namespace seabattle::net
