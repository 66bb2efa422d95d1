#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "gui/play/window_model.h"
#include "play/rule_choice.h"

namespace seabattle::gui {

/// Chooses the rules of the next games and of the adviser: a preset, or the player's own.
class RulesDialog : public QDialog {
  Q_OBJECT

 public:
  RulesDialog(WindowModel& model, QWidget* parent);

  /// For another dialog: it names the chosen rules, and opens this one.
  static QPushButton* button_for(WindowModel& model);

 private:
  void lay_out();
  void fill_in(const RuleSet& rules);
  play::RuleChoice filled_in() const;
  void follow_form();

  std::vector<RuleSet> presets_ = play::preset_rule_sets();
  RuleSet chosen_;
  bool filling_in_ = false;

  QComboBox* preset_;  ///< Its last item is for custom rules.
  QSpinBox* columns_;
  QSpinBox* rows_;
  QLineEdit* ships_;
  QComboBox* touch_;
  QComboBox* turn_;
  QComboBox* tell_;
  QLabel* verdict_;
  QPushButton* choose_ = nullptr;
};

/// "Rules: Classic"
QString rules_label(const RuleSet& rules);

}  // namespace seabattle::gui
