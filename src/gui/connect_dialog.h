#pragma once

#include <QDialog>

#include "net/address.h"

namespace seabattle::gui {

/// Asks where the other player's server is. It stays open while the text is no address.
class ConnectDialog : public QDialog {
  Q_OBJECT

 public:
  ConnectDialog(const QString& suggestion, QWidget* parent);

 Q_SIGNALS:
  void chosen(const seabattle::net::Invitation& invitation, const QString& typed);
};

}  // namespace seabattle::gui
