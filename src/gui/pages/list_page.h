#pragma once

#include <QComboBox>
#include <QTreeView>

#include "gui/paper/paper.h"
#include "gui/paper/skill_chart.h"
#include "gui/play/tables.h"
#include "gui/play/window_model.h"

namespace seabattle::gui {

/// The games of the history or of a record file, to choose one for review. The history has its
/// statistics too.
class ListPage : public Paper {
  Q_OBJECT

 public:
  explicit ListPage(WindowModel& model);

  void refresh();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void list_rule_sets();
  void size_columns();
  void review_chosen();

  WindowModel& model_;
  TextTable games_;
  TextTable rivalries_;
  std::shared_ptr<const GameList> shown_;
  std::vector<RuleSet> rule_sets_;

  Caption* title_;
  Caption* remark_;
  QComboBox* rules_;
  QTreeView* rivalry_view_;
  QTreeView* game_view_;
  SkillChart* chart_;
  InkButton* review_ = nullptr;
};

}  // namespace seabattle::gui
