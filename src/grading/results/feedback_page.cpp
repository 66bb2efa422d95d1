#include <fmt/format.h>

#include "grading/results/results.h"
#include "grading/results/wording.h"
#include "report/page.h"

namespace seabattle::grading {
namespace {

using report::escaped;
using report::PageVoice;
using report::section;

std::string preformatted(const std::string& text) {
  return text.empty() ? "" : "<pre class=\"log\">" + escaped(text) + "</pre>\n";
}

std::string list_of(const std::vector<Phrase>& items, const PageVoice& page) {
  std::string html;
  for (const Phrase& item : items) html += "<li>" + page.say(item) + "</li>\n";
  return html.empty() ? "" : "<ul>" + html + "</ul>\n";
}

std::string points_section(const Grade& grade, const Rubric& rubric, const PageVoice& page) {
  const Voice& voice = page.plain;
  const std::vector<Award> awards = grade.awards(rubric);
  report::TextTable table{{voice.tr("Item"), voice.tr("Result"), voice.tr("Points")}};
  for (const Award& award : awards) {
    table.push_back({voice.say(award.item), voice.say(award.result),
                     points_text(award.points) + " / " + points_text(award.most)});
  }
  const auto decorate = [&awards](std::size_t row, std::size_t column) {
    return column == 1 && awards[row].points < awards[row].most ? " class=\"bad\"" : "";
  };
  return section(page.tr("Points"), page.say(summary(grade, rubric)),
                 report::table_html(report::named("awards"), table, decorate));
}

std::string build_section(const Grade& grade, const PageVoice& page) {
  const submission::Build& build = grade.assessment.build;
  std::vector<Phrase> notes = grade.notes;
  notes.insert(notes.end(), build.notes.begin(), build.notes.end());
  std::string html = list_of(notes, page);
  for (const submission::FailedWay& way : build.failures) {
    html += fmt::format("<h3>{}: {}</h3>\n{}", escaped(way.title), page.say(way.why),
                        preformatted(way.log));
  }
  if (!build.program && html.empty()) return "";
  const std::string note =
      build.program ? page.tr("Built with %1. The bot is %2.", build.way, build.program->title)
                    : "";
  return section(page.tr("Building"), note, html);
}

std::string check_section(const CheckReport& check, const std::string& options,
                          const PageVoice& page) {
  if (check.failures.empty() && check.warnings.empty()) return "";
  std::string html;
  for (const auto& [requirement, failed] : check.failures) {
    html += fmt::format("<h3>{}</h3>\n{}", page.say(headline(failed)),
                        preformatted(page.plain.say(failed.failure.what)));
    html += fmt::format("<p class=\"caveat\">{}</p>\n",
                        page.tr("Likely cause: %1", failed.failure.cause));
    html += fmt::format(
        "<p>{}</p>\n{}",
        page.tr("The last lines, with milliseconds. < goes to the bot, and > comes from it."),
        preformatted(failed.failure.transcript));
    html += fmt::format("<p>{}</p>\n{}", page.tr("To repeat this game, run in your bot's folder:"),
                        preformatted(fmt::format("seabattle check .{} --seed {} --only {}", options,
                                                 kCheckSeed, failed.game)));
  }
  std::vector<Phrase> warnings;
  warnings.reserve(check.warnings.size());
  for (const Phrase& warning : check.warnings) warnings.push_back(phrase("It %1.", warning));
  if (!warnings.empty()) html += "<h3>" + page.tr("Warnings") + "</h3>\n" + list_of(warnings, page);
  return section(page.tr("The check"),
                 page.tr("The bot was put through %n awkward game(s).", check.games), html);
}

std::string games_section(const Grade& grade, const PageVoice& page) {
  if (grade.levels.front().games() == 0) return "";
  const Voice& voice = page.plain;
  report::TextTable table{
      {voice.tr("Opponent"), voice.tr("Wins"), voice.tr("Losses"), voice.tr("Forfeits")}};
  for (const Level level : kLevels) {
    const LevelScore& score = grade.against(level);
    if (score.games() == 0) continue;
    table.push_back({std::string(kLevelNames[level]), std::to_string(score.wins),
                     std::to_string(score.losses), std::to_string(score.forfeits)});
  }
  const std::string note =
      grade.placing ? page.tr("Its place in the class's tournament: %1.", describe(grade.placing))
                    : page.tr("It forfeits most of its games, so it played no further opponents.");
  return section(page.tr("Games"), note, report::table_html(report::named("levels"), table));
}

/// Only games against the levels: a classmate's forfeit would quote that classmate's output.
std::string lost_games_section(const Grade& grade, const RuleSet& rules, const PageVoice& page) {
  report::Standings lost{.rules = rules, .players = {{.name = grade.player}}};
  for (const Level level : kLevels) {
    const LevelScore& score = grade.against(level);
    if (score.losses == 0) continue;
    const int opponent = static_cast<int>(lost.players.size());
    lost.players.push_back({.name = std::string(kLevelNames[level])});
    for (const std::optional<Record>& game : {score.first_forfeit, score.first_loss}) {
      if (game) lost.samples.emplace_back(PerSide<int>{0, opponent}, *game);
    }
  }
  if (lost.samples.empty()) return "";
  return report::replay_section(lost, page.tr("The first game that it lost to each level."),
                                page.plain);
}

std::string advice_section(const Practice& practice, const RuleSet& rules, const PageVoice& page) {
  if (practice.games == 0) return "";
  return section(page.tr("How to get stronger"),
                 page.tr("Measured in %n game(s) in which nobody shot back.", practice.games),
                 list_of(advice_from(practice, rules), page));
}

}  // namespace

std::string feedback_page(const Grade& grade, const Rubric& rubric, const RuleSet& rules,
                          const std::string& check_options, const Voice& voice) {
  const PageVoice page{voice};
  const std::string headline =
      fmt::format(R"(<p class="total"><b>{}</b> / {} {}</p>)", points_text(grade.points(rubric)),
                  points_text(rubric.total()),
                  status_badge(grade.status(), page.say(describe(grade.status()))));
  return report::whole_page(grade.student.name, page.tr("Feedback"),
                            report::rules_note(rules, voice) + headline +
                                points_section(grade, rubric, page) + build_section(grade, page) +
                                check_section(grade.assessment.check, check_options, page) +
                                advice_section(grade.assessment.practice, rules, page) +
                                games_section(grade, page) + lost_games_section(grade, rules, page),
                            voice);
}

}  // namespace seabattle::grading
