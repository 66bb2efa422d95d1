#pragma once

#include <QComboBox>

#include "gui/paper/ink_entry.h"
#include "gui/paper/paper.h"
#include "gui/paper/qr_view.h"
#include "gui/play/window_model.h"

namespace seabattle::gui {

/// Shown until both players are there. For the host, it has what to give to the other, and who is
/// asking to come in.
class WaitingPage : public Paper {
  Q_OBJECT

 public:
  explicit WaitingPage(WindowModel& model);

  void refresh();

 private:
  void show_invitation();
  void show_knock(const std::vector<net::Knock>& knocks);

  WindowModel& model_;
  std::vector<net::Invitation> invitations_;

  Caption* headline_;
  Caption* server_;
  Caption* instruction_;
  QrView* code_;
  InkEntry* link_;
  InkButton* copy_;
  Caption* address_caption_;
  Caption* address_;
  QComboBox* addresses_;
  Caption* rules_;
  Caption* knock_;
  InkButton* accept_;
  InkButton* decline_;
  Caption* notice_;
  InkButton* cancel_;
};

}  // namespace seabattle::gui
