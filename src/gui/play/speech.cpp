#include "gui/play/speech.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>
#include <climits>

#include "play/rule_wording.h"

namespace seabattle::gui {

const Voice& window_language() {
  const auto pattern = [](std::string_view english, long long count) {
    // Qt puts the count in place of "%n" itself.
    const int plural = static_cast<int>(std::min<long long>(count, INT_MAX));
    return QCoreApplication::translate("", std::string(english).c_str(), nullptr, plural)
        .toStdString();
  };
  static const Voice voice{pattern, Voice::english().cell};
  return voice;
}

QString say(const Phrase& phrase, const play::Labels& labels) {
  return QString::fromStdString(labels.voice(window_language()).say(phrase));
}

QString say(const Problem& problem, const play::Labels& labels) {
  return say(joined({problem}), labels);
}

QString say_unusual(const RuleSet& rules) {
  return rules.is_classic() ? QString() : say(play::rules_summary(rules));
}

QStringList say_each(const std::vector<Phrase>& phrases) {
  QStringList texts;
  for (const Phrase& phrase : phrases) texts << say(phrase);
  return texts;
}

}  // namespace seabattle::gui
