// The server, seen through bare sockets, as a client in another language would see it.

#include "net/server.h"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>

#include <array>
#include <future>

#include "base/descriptor.h"
#include "net/connection.h"

namespace seabattle::net {
namespace {

using ::testing::HasSubstr;

class BareClient {
 public:
  explicit BareClient(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    EXPECT_EQ(connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
              0);
  }

  /// Gives the head of the response.
  std::string request(const std::string& headers) {
    write("GET /play HTTP/1.1\r\nHost: here\r\n" + headers + "\r\n");
    std::string head;
    for (std::string byte = " "; !byte.empty() && !head.ends_with("\r\n\r\n"); head += byte)
      byte = read(1);
    return head;
  }

  std::string upgrade(const std::string& more = "") {
    return request(
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        more);
  }

  void send(const std::string& text) {
    std::string frame = "\x81";
    frame += static_cast<char>(0x80 + std::min<std::size_t>(text.size(), 126));
    if (text.size() >= 126)
      frame += {static_cast<char>(text.size() / 256), static_cast<char>(text.size() % 256)};
    write(frame + std::string(4, '\0') + text);
  }

  /// The next text message, or "closed". It answers no ping.
  std::string receive() {
    while (true) {
      const std::string head = read(2);
      if (head.size() < 2 || head[0] == '\x88') return "closed";
      const std::string length = head[1] == 126 ? read(2) : std::string{'\0', head[1]};
      std::string text = read((static_cast<unsigned char>(length[0]) * 256) +
                              static_cast<unsigned char>(length[1]));
      if (head[0] == '\x81') return text;
    }
  }

  std::string read(std::size_t count) {
    std::string bytes(count, '\0');
    if (count > 0)
      bytes.resize(std::max<ssize_t>(recv(socket_.get(), bytes.data(), count, MSG_WAITALL), 0));
    return bytes;
  }

 private:
  void write(const std::string& bytes) {
    ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  Descriptor socket_;
};

class ServerTest : public ::testing::Test {
 protected:
  BareClient greeted(const std::string& code) const {
    BareClient client(port);
    EXPECT_THAT(client.upgrade(), HasSubstr(" 101 "));
    client.send(R"({"type":"hello","protocol":1,"name":"<b>\u001b","code":")" + code + "\"}");
    return client;
  }

  std::unique_ptr<Server> server = *Server::listen({"127.0.0.1", 0}, {{"h", "g"}});
  std::uint16_t port = server->own_invitation().address.port;
};

TEST_F(ServerTest, SpeaksTheDocumentedJson) {
  BareClient host = greeted("h");
  EXPECT_EQ(host.receive(), R"({"protocol":1,"seat":0,"type":"welcome"})");
  BareClient guest = greeted("g");
  EXPECT_EQ(host.receive(), R"({"first":0,"players":["<b>\\x1b","<b>\\x1b"],"type":"start"})");
  guest.send(R"({"type":"commit","later":[],"hash":")" + std::string(64, 'a') + "\"}");
  EXPECT_EQ(host.receive(), R"({"by":1,"hash":")" + std::string(64, 'a') + R"(","type":"commit"})");
  host.send(R"({"type":"shot","cell":"A 5"})");
  EXPECT_EQ(host.receive(),
            R"({"text":"it is not your turn to shoot","type":"refused","why":"bad-move"})");
  guest.send("nonsense");
  EXPECT_EQ(host.receive(), R"({"by":1,"reason":"disconnected","type":"forfeit"})");
}

TEST_F(ServerTest, BadMessagesEndOnlyTheirSender) {
  for (const std::string& text :
       {std::string("[]"), std::string(R"({"type":"shot","cell":"A 5"})"),
        std::string(R"({"type":"hello","protocol":"1"})"), std::string(4000, '[')}) {
    BareClient client(port);
    client.upgrade();
    client.send(text);
    EXPECT_THAT(client.receive(), HasSubstr("bad-message"));
    EXPECT_EQ(client.receive(), "closed");
  }
  BareClient wordy(port);
  wordy.upgrade();
  wordy.send(std::string(kLongestMessage + 1, ' '));
  EXPECT_EQ(wordy.receive(), "closed");
  EXPECT_EQ(BareClient(port).upgrade("X: " + std::string(9000, 'x') + "\r\n"), "");
  EXPECT_THAT(greeted("g").receive(), HasSubstr("welcome"));
}

TEST_F(ServerTest, TellsABrowserHowToJoinAndRefusesOtherSites) {
  BareClient browser(port);
  EXPECT_THAT(browser.request(""), HasSubstr(" 200 "));
  EXPECT_THAT(browser.read(1000), HasSubstr("Connect to server"));
  EXPECT_THAT(BareClient(port).upgrade("Origin: http://elsewhere\r\n"), HasSubstr(" 403 "));
  EXPECT_THAT(BareClient(port).upgrade("Origin: http://here\r\n"), HasSubstr(" 101 "));
}

TEST_F(ServerTest, IdleConnectionsCannotKeepTheGuestOut) {
  std::vector<BareClient> idle;
  idle.reserve(2 * Server::kMostConnections);
  for (std::size_t i = 0; i < 2 * Server::kMostConnections; ++i) idle.emplace_back(port);
  EXPECT_THAT(greeted("g").receive(), HasSubstr("welcome"));
}

TEST_F(ServerTest, NoticesAPeerThatFallsSilentButNotOneThatThinks) {
  std::promise<Event> event;
  Connection host({"127.0.0.1", port},
                  {.on_message =
                       [&](const ServerMessage& message) {
                         if (const Event* news = std::get_if<Event>(&message))
                           event.set_value(*news);
                       },
                   .on_end = [](Connection::End) { ADD_FAILURE() << "the host was dropped"; }});
  host.send(Hello{.code = "h"});
  const BareClient silent = greeted("g");
  const Event news = event.get_future().get();
  EXPECT_EQ(news.by, kGuest);
  EXPECT_EQ(news.move, Move(Forfeit{Reason::disconnected}));
}

TEST_F(ServerTest, ATakenPortIsAnErrorAndAClosedOneRefuses) {
  EXPECT_EQ(Server::listen({"127.0.0.1", port}, {}).error(), std::errc::address_in_use);
  server.reset();
  std::promise<Connection::End> end;
  const Connection connection({"127.0.0.1", port},
                              {.on_end = [&](Connection::End how) { end.set_value(how); }});
  EXPECT_EQ(end.get_future().get(), Connection::End::refused);
}

}  // namespace
}  // namespace seabattle::net
