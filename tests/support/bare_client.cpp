#include "support/bare_client.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace seabattle::test {

platform::Descriptor connect_to(std::uint16_t port, const std::string& from) {
  platform::Descriptor end(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const int yes = 1;
  const timeval patience{.tv_sec = 60};
  setsockopt(end.get(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  setsockopt(end.get(), IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &yes, sizeof yes);
  setsockopt(end.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  // Small, so that the server soon finds out when a client does not read.
  const int buffer = 8192;
  setsockopt(end.get(), SOL_SOCKET, SO_RCVBUF, &buffer, sizeof buffer);
  const sockaddr_in own{AF_INET, 0, {inet_addr(from.c_str())}, {}};
  const sockaddr_in peer{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
  if (end.get() < 0 || bind(end.get(), reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
      connect(end.get(), reinterpret_cast<const sockaddr*>(&peer), sizeof peer) != 0) {
    return {};
  }
  return end;
}

BareClient::BareClient(std::uint16_t port, const std::string& from)
    : socket_(connect_to(port, from)) {
  if (!socket_) throw std::runtime_error("cannot connect from " + from);
}

std::string BareClient::request(const std::string& start, const std::string& headers) {
  const std::string bytes = start + " HTTP/1.1\r\nHost: here\r\n" + headers + "\r\n";
  ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  std::string head;
  for (std::string byte = " "; !byte.empty() && !head.ends_with("\r\n\r\n"); head += byte) {
    byte = read(1);
  }
  return head;
}

std::string BareClient::upgrade(const std::string& headers) {
  return request("GET /play",
                 "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                 "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
                     headers);
}

void BareClient::send(const std::string& text, int opcode) {
  std::string frame{static_cast<char>(0x80 + opcode),
                    static_cast<char>(0x80 + std::min<std::size_t>(text.size(), 126))};
  if (text.size() >= 126) {
    frame += {static_cast<char>(text.size() / 256), static_cast<char>(text.size() % 256)};
  }
  frame += std::string(4, '\0') + text;
  ::send(socket_.get(), frame.data(), frame.size(), MSG_NOSIGNAL);
}

std::string BareClient::receive() {
  while (true) {
    const std::string head = read(2);
    if (head.size() < 2 || head[0] == '\x88') return "closed";
    const std::string length = head[1] == 126 ? read(2) : std::string{'\0', head[1]};
    std::string text = read((static_cast<unsigned char>(length.at(0)) * 256) +
                            static_cast<unsigned char>(length.at(1)));
    if (head[0] == '\x81' && !text.ends_with(R"("type":"ping"})")) return text;
  }
}

std::string BareClient::await(const std::string& part) {
  while (true) {
    std::string text = receive();
    if (text == "closed" || text.find(part) != std::string::npos) return text;
  }
}

std::string BareClient::read(std::size_t count) {
  std::string bytes(count, '\0');
  if (count == 0) return bytes;
  const ssize_t got = recv(socket_.get(), bytes.data(), count, MSG_WAITALL);
  if (got < 0 && errno == EAGAIN) throw std::runtime_error("the server fell silent");
  bytes.resize(std::max<ssize_t>(got, 0));
  return bytes;
}

std::string http_get(std::uint16_t port, const std::string& path) {
  BareClient client(port);
  client.request("GET " + path);
  return client.read(4'000'000);
}

}  // namespace seabattle::test
