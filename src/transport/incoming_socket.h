#pragma once

#include "transport/web_socket.h"
// clang-format off
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
// clang-format on

#include "base/text.h"

namespace seabattle::net {

/// A connection to a server. It asks for one page, or becomes a WebSocket.
class IncomingSocket final : public WebSocket {
 public:
  explicit IncomingSocket(TcpSocket accepted) : WebSocket(std::move(accepted)) {
    gathers_messages = true;
  }

  void start(Handlers given) override {
    handlers = std::move(given);
    exchange_->parser.header_limit(kLongestHeader);
    http::async_read(stream.next_layer(), exchange_->buffer, exchange_->parser,
                     then<IncomingSocket, &IncomingSocket::answer>());
  }

  void respond(const Page& page) override {
    if (exchange_ && exchange_->page.is_pending) reply(page);
  }

  void drop() override {
    // Otherwise no operation would be pending, to fail and report the end.
    respond({.status = 503});
    WebSocket::drop();
  }

 private:
  using Request = http::request<http::empty_body>;

  /// Freed once the WebSocket is open.
  struct Exchange {
    boost::beast::flat_buffer buffer{2 * kLongestHeader};
    http::request_parser<http::empty_body> parser;
    Page page;
    http::response<http::span_body<const char>> response;
  };

  static std::string forwarded_for(const Request& request) {
    std::string chain;
    for (auto [line, last] = request.equal_range("X-Forwarded-For"); line != last; ++line) {
      chain = std::string(line->value());
    }
    // A client can write any address before the last.
    return std::string(trimmed(std::string_view(chain).substr(chain.rfind(',') + 1)));
  }

  static Upgrade upgrade_in(const Request& request) {
    return {std::string(request[http::field::host]), std::string(request[http::field::origin]),
            forwarded_for(request)};
  }

  static bool takes_gzip(const Request& request) {
    const http::ext_list encodings(request[http::field::accept_encoding]);
    for (const auto& [name, parameters] : encodings) {
      if (!boost::beast::iequals(name, "gzip")) continue;
      for (const auto& [key, weight] : parameters) {
        if (key == "q") return weight.find_first_not_of("0.") != decltype(weight)::npos;
      }
      return true;
    }
    return false;
  }

  void answer(ErrorCode error) {
    const Request& request = exchange_->parser.get();
    if (error == http::error::header_limit) {
      reply({.status = 431, .body = "The header is too large.\n"});
    } else if (is_cut(error)) {
      end(End::closed);
    } else if (error) {
      // A client that speaks TLS to this port would take silence for a cut, and keep trying.
      reply({.status = 400, .body = "The request is not understood.\n"});
    } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
      reply({.status = 405, .body = "Only GET and HEAD are served.\n"});
    } else if (!boost::beast::websocket::is_upgrade(request)) {
      reply(handlers.on_request({std::string(request.target()), takes_gzip(request),
                                 forwarded_for(request), std::string(request[http::field::host])}));
    } else if (!handlers.on_upgrade(upgrade_in(request))) {
      reply({.status = 403, .body = "Another site's page may not play here.\n"});
    } else {
      stream.async_accept(request, then<IncomingSocket, &IncomingSocket::opened>());
    }
  }

  void reply(Page answer) {
    const Page& page = exchange_->page = std::move(answer);
    if (page.is_pending) return;
    auto& response = exchange_->response;
    response.result(page.status);
    response.set(http::field::content_type, std::string(page.type));
    response.set(http::field::cache_control,
                 page.never_changes ? "public, max-age=31536000, immutable" : "no-cache");
    response.set(http::field::vary, "Accept-Encoding");
    if (page.is_gzipped) response.set(http::field::content_encoding, "gzip");
    if (!page.location.empty()) response.set(http::field::location, page.location);
    if (!page.next.empty()) response.set(http::field::link, '<' + page.next + ">; rel=\"next\"");
    response.set("Content-Security-Policy",
                 "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
                 "img-src 'self' data:; "
                 "font-src 'self'; manifest-src 'self'; worker-src 'self'; connect-src 'self' ws: "
                 "wss:; frame-ancestors 'none'");
    response.set("Referrer-Policy", "no-referrer");  // The page's address holds the code.
    response.set("X-Content-Type-Options", "nosniff");
    response.keep_alive(false);
    const std::string_view body = page.file.empty() ? page.body : page.file;
    response.content_length(body.size());
    const bool wants_body = exchange_->parser.get().method() != http::verb::head;
    if (wants_body) response.body() = {body.data(), body.size()};
    http::async_write(stream.next_layer(), response,
                      then<IncomingSocket, &IncomingSocket::responded>());
  }

  void responded(ErrorCode /*error*/) { end(End::closed); }

  void opened(ErrorCode error) {
    exchange_.reset();
    if (error) {
      end(End::closed);
    } else {
      begin_talking();
    }
  }

  std::unique_ptr<Exchange> exchange_ = std::make_unique<Exchange>();
};

}  // namespace seabattle::net
