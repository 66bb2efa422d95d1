#pragma once

#include <QDialog>

#include "rules/general/rule_set.h"

namespace seabattle::gui {

/// The rules in force, the marks and the keys.
class HelpDialog : public QDialog {
  Q_OBJECT

 public:
  HelpDialog(const RuleSet& rules, QWidget* parent);

 private:
  static QString classic_rules();
  static QString other_rules(const RuleSet& rules);
  static QString marks(const RuleSet& rules);
  static QString keys(const RuleSet& rules);
};

}  // namespace seabattle::gui
