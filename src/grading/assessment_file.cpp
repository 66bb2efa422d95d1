// An assessment as JSON. It is only a cache: one that cannot be read is made again.

#include "grading/assessment.h"

namespace seabattle::submission {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Program, title, interpreter, words, folder, variables)

}  // namespace seabattle::submission

namespace seabattle::grading {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Practice, games, misses, mediums_misses, wasted_shots,
                                   stray_shots, different_fleets, play)

namespace {

Json in_every_language(const Phrase& phrase) {
  Json texts;
  for (const std::string_view code : words::kLanguageCodes.spellings) {
    texts[std::string(code)] = words::voice_of(*words::kLanguageCodes.find(code)).say(phrase);
  }
  return texts;
}

Json in_every_language(const std::vector<Phrase>& phrases) {
  Json list = Json::array();
  for (const Phrase& phrase : phrases) list.push_back(in_every_language(phrase));
  return list;
}

Json build_json(const submission::Build& build) {
  Json failures = Json::array();
  for (const submission::FailedWay& way : build.failures) {
    failures.push_back(
        {{"title", way.title}, {"why", in_every_language(way.why)}, {"log", way.log}});
  }
  return {{"program", build.program ? Json(*build.program) : Json()},
          {"way", build.way},
          {"folder", build.folder},
          {"rivals", build.rivals},
          {"failures", failures},
          {"notes", in_every_language(build.notes)},
          {"missing_tool", build.missing_tool}};
}

Json check_json(const CheckReport& check) {
  Json failures = Json::array();
  for (const auto& [requirement, failed] : check.failures) {
    failures.push_back({{"requirement", requirement},
                        {"game", failed.game},
                        {"what", in_every_language(failed.failure.what)},
                        {"cause", in_every_language(failed.failure.cause)},
                        {"transcript", failed.failure.transcript}});
  }
  return {{"games", check.games},
          {"fleets", check.fleets},
          {"exercised", check.exercised},
          {"failures", failures},
          {"warnings", in_every_language(check.warnings)}};
}

class AssessmentReader {
 public:
  explicit AssessmentReader(words::Language language) : code_(words::kLanguageCodes[language]) {}

  submission::Build build(const Json& stored) const {
    submission::Build build{.way = stored.at("way"),
                            .folder = stored.at("folder"),
                            .rivals = stored.at("rivals"),
                            .notes = texts(stored.at("notes")),
                            .missing_tool = stored.at("missing_tool")};
    if (!stored.at("program").is_null())
      build.program = stored.at("program").get<submission::Program>();
    for (const Json& way : stored.at("failures")) {
      build.failures.push_back({way.at("title"), text(way.at("why")), way.at("log")});
    }
    return build;
  }

  CheckReport check(const Json& stored) const {
    CheckReport check{.games = stored.at("games"),
                      .fleets = stored.at("fleets"),
                      .exercised = stored.at("exercised"),
                      .warnings = texts(stored.at("warnings"))};
    for (const Json& failed : stored.at("failures")) {
      const arena::Failure failure{failed.at("requirement"), text(failed.at("what")),
                                   text(failed.at("cause")), failed.at("transcript")};
      check.failures.try_emplace(failure.requirement, failure, failed.at("game").get<int>());
    }
    return check;
  }

 private:
  Phrase text(const Json& stored) const { return joined({stored.at(code_).get<std::string>()}); }

  std::vector<Phrase> texts(const Json& stored) const {
    std::vector<Phrase> all;
    for (const Json& each : stored) all.push_back(text(each));
    return all;
  }

  std::string code_;
};

}  // namespace

Json to_json(const Assessment& assessment) {
  return {{"build", build_json(assessment.build)},
          {"check", check_json(assessment.check)},
          {"practice", assessment.practice}};
}

std::optional<Assessment> assessment_from(const Json& stored, words::Language language) try {
  const AssessmentReader read(language);
  return Assessment{read.build(stored.at("build")), read.check(stored.at("check")),
                    stored.at("practice")};
} catch (const Json::exception&) {
  return std::nullopt;
}

}  // namespace seabattle::grading
