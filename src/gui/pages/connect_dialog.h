#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "gui/play/window_model.h"

namespace seabattle::gui {

/// Asks where a server is, and goes there. It stays open while the text is no address.
class ConnectDialog : public QDialog {
  Q_OBJECT

 public:
  enum class Purpose : std::uint8_t { join, open_room };

  ConnectDialog(WindowModel& model, Purpose purpose, QWidget* parent);

  void accept() override;

 private:
  WindowModel& model_;
  QComboBox* entry_;
  QComboBox* opponent_ = nullptr;  ///< Only to open a room.
  QLabel* complaint_;
};

}  // namespace seabattle::gui
