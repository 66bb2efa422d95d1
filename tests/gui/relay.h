#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace seabattle::test {

/// Stands between a client and a server on loopback, as a network that can go down.
class Relay {
 public:
  explicit Relay(std::uint16_t target) {
    server_.listen(QHostAddress::LocalHost);
    QObject::connect(&server_, &QTcpServer::newConnection, [this, target] {
      QTcpSocket* near = server_.nextPendingConnection();
      auto* far = new QTcpSocket(near);
      far->connectToHost(QHostAddress::LocalHost, target);
      QObject::connect(near, &QTcpSocket::readyRead, far, [=] { far->write(near->readAll()); });
      QObject::connect(far, &QTcpSocket::readyRead, near, [=] { near->write(far->readAll()); });
      if (!up_) delete near;
    });
  }

  std::uint16_t port() const { return server_.serverPort(); }

  void set_up(bool up) {
    up_ = up;
    qDeleteAll(server_.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
  }

 private:
  QTcpServer server_;
  bool up_ = true;
};

}  // namespace seabattle::test
