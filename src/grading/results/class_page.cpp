#include <fmt/format.h>

#include <algorithm>

#include "grading/results/results.h"
#include "grading/results/wording.h"
#include "report/page.h"

namespace seabattle::grading {
namespace {

using report::escaped;
using report::PageVoice;
using report::section;

std::string link_to(const Grade& grade) {
  return fmt::format(R"(<a href="feedback/{}">{}</a>)", escaped(feedback_file_name(grade)),
                     escaped(grade.player));
}

std::string status_counts(std::span<const Grade> grades, const PageVoice& page) {
  std::string html = R"(<p class="counts">)";
  for (const Status status :
       {Status::passed, Status::check_failed, Status::build_failed, Status::no_program}) {
    const auto count = std::ranges::count(grades, status, &Grade::status);
    if (count > 0)
      html += status_badge(status, fmt::format("{}: {}", page.say(describe(status)), count));
  }
  return html + "</p>\n";
}

/// On a phone the headings are hidden, so each of these cells names itself.
std::string detail_cell(const std::string& heading, const std::string& content) {
  return fmt::format(R"(<td data-heading="{}">{}</td>)", heading, content);
}

std::string grades_table(std::span<const Grade> grades, const Rubric& rubric,
                         const PageVoice& page) {
  std::vector<Level> levels(kLevels.begin(), kLevels.end());
  std::erase_if(levels, [&rubric](Level level) { return rubric.for_beating(level) == 0; });
  std::vector<std::string> details{page.tr("Requirements")};
  for (const Level level : levels)
    details.push_back(page.tr("Against %1", std::string(kLevelNames[level])));
  details.push_back(page.tr("Rank"));

  std::string html = fmt::format(
      R"(<div class="scroll"><table id="grades"><thead><tr><th>{}</th><th>{}</th><th>{}</th>)",
      page.tr("Student"), page.tr("Status"), page.tr("Points"));
  for (const std::string& heading : details) html += "<th>" + heading + "</th>";
  html += "</tr></thead><tbody>\n";
  for (const Grade& grade : grades) {
    html += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td>", link_to(grade),
                        status_badge(grade.status(), page.say(describe(grade.status()))),
                        points_text(grade.points(rubric)));
    const auto passed =
        std::ranges::count_if(arena::kRequirements, [&](arena::Requirement requirement) {
          return grade.assessment.check.outcome(requirement) == CheckReport::Outcome::passed;
        });
    std::vector<std::string> cells{grade.assessment.build.program
                                       ? page.tr("%1 of %2", passed, arena::kRequirements.size())
                                       : ""};
    for (const Level level : levels) {
      cells.push_back(grade.against(level).games() > 0 ? page.say(describe(grade.against(level)))
                                                       : "");
    }
    cells.push_back(grade.placing ? std::to_string(grade.placing->rank) : "");
    for (std::size_t i = 0; i < cells.size(); ++i) html += detail_cell(details[i], cells[i]);
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

std::string likeness_section(std::span<const Grade> grades, const PageVoice& page) {
  std::string html;
  for (const auto& [kind, group] : find_likenesses(grades)) {
    html += "<li>" + (kind == Likeness::Kind::sources
                          ? page.tr("The same sources, but for names and comments:")
                          : page.tr("The same fleets and shots:"));
    for (const Grade* grade : group)
      html += (grade == group.front() ? " " : ", ") + link_to(*grade);
    html += "</li>\n";
  }
  if (html.empty()) return "";
  return section(
      page.tr("Alike"),
      page.tr("This is only a hint, and costs no points. Bots that grew from one example, "
              "or that are very simple, may be alike by themselves."),
      "<ul id=\"alike\">" + html + "</ul>\n");
}

std::string choices_section(std::span<const Grade> grades, const PageVoice& page) {
  std::string html;
  for (const Grade& grade : grades) {
    const submission::Build& build = grade.assessment.build;
    if (!build.rivals.empty())
      html += fmt::format("<li>{}. {}</li>\n", link_to(grade), page.say(choice_note(build)));
  }
  if (html.empty()) return "";
  return section(page.tr("Several programs"), page.tr("Make sure that the right one was graded."),
                 "<ul>" + html + "</ul>\n");
}

}  // namespace

std::string status_badge(Status status, const std::string& html) {
  return fmt::format(R"(<span class="status {}">{}</span>)", kStatusNames[status], html);
}

std::string class_page(const std::string& title, std::span<const Grade> grades,
                       const Rubric& rubric, const report::Standings& standings,
                       const Voice& voice) {
  const PageVoice page{voice};
  std::string body = report::rules_note(standings.rules, voice) + status_counts(grades, page);
  body += section(
      page.tr("Grades"),
      page.tr("The points are out of %1. A match that is too close to call gives %2% of its "
              "points. A name opens that student's feedback.",
              points_text(rubric.total()), points_text(100 * rubric.too_close)),
      grades_table(grades, rubric, page));
  body += choices_section(grades, page);
  body += likeness_section(grades, page);
  if (standings.games > 0) body += report::standings_sections(standings, voice);
  return report::whole_page(title, page.tr("%n student(s)", grades.size()), body, voice);
}

}  // namespace seabattle::grading
