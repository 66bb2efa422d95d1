#pragma once

// The parts of a page that needs no other file. A `std::string` here is HTML, unless it is a title.

#include <functional>
#include <string>
#include <string_view>

#include "base/phrase.h"
#include "report/tables.h"

namespace seabattle::report {

/// Text made safe for an element's content or an attribute's value.
std::string escaped(std::string_view text);

/// Words a page in one language, and makes the words safe for it.
struct PageVoice {
  const Voice& plain;

  std::string say(const Phrase& phrase) const { return escaped(plain.say(phrase)); }

  template <class... Arguments>
  std::string tr(PhraseKind kind, const Arguments&... arguments) const {
    return escaped(plain.tr(kind, arguments...));
  }
};

std::string whole_page(std::string_view title, std::string_view subtitle, std::string_view body,
                       const Voice& voice);

std::string section(std::string_view heading, std::string_view note, std::string_view body);

/// The attributes of a cell, by its row and column in the table's body.
using Decorate = std::function<std::string(std::size_t, std::size_t)>;

/// An element's class and id. A page has a part for each rule set, and the ids of the parts after
/// part 0 end in a number.
std::string named(std::string_view name, int part = 0);

/// `attributes` are what `named` gives.
std::string table_html(std::string_view attributes, const TextTable& table,
                       const Decorate& decorate = {});

/// Names the rules, and spells them out as a bot is told them. Nothing for `classic`.
std::string rules_note(const RuleSet& rules, const Voice& voice);

/// Steps through the sample games. Part 0 brings the script for all parts.
std::string replay_section(const Standings& standings, std::string_view note, const Voice& voice,
                           int part = 0);

/// All the sections of a tournament's report.
std::string standings_sections(const Standings& standings, const Voice& voice, int part = 0);

}  // namespace seabattle::report
