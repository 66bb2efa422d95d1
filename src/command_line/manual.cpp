#include "command_line/manual.h"

#include <cctype>
#include <sstream>

namespace seabattle::cli {
namespace {

std::string escaped(std::string_view text) {
  std::string roff;
  for (const char c : text) {
    if (c == '-') {
      roff += "\\-";
    } else if (c == '\\') {
      roff += "\\e";
    } else {
      roff += c;
    }
  }
  return roff;
}

/// A line that begins with a full stop or an apostrophe would be a request to roff.
std::string line(std::string_view text) { return "\\&" + escaped(text) + '\n'; }
std::string bold(std::string_view text) { return "\\fB" + escaped(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + escaped(text) + "\\fR"; }

std::string as_typed(const Option& option) {
  if (option.is_positional()) return italic(option.name) + (option.repeated ? "..." : "");
  return bold(option.name) + (option.is_flag() ? "" : " " + italic(option.value));
}

std::string synopsis(const std::string& name, const Command& command) {
  std::string roff = bold(name) + " [" + italic("OPTIONS") + "]";
  for (const Option& option : command.options) {
    if (option.required) {
      roff += " " + as_typed(option);
    } else if (option.is_positional()) {
      roff += " [" + as_typed(option) + "]";
    }
  }
  return roff + '\n';
}

std::string options_and_footer(const Command& command) {
  std::string roff;
  for (const Option& option : command.options) {
    roff += ".TP\n" + as_typed(option) + '\n' + line(option.help);
  }
  if (!command.footer.empty()) roff += ".PP\n";
  std::istringstream footer(command.footer);
  for (std::string text; std::getline(footer, text);) roff += line(text);
  return roff;
}

}  // namespace

std::string manual_page(const Command& program, std::span<const Command> subcommands,
                        std::string_view version) {
  std::string title = program.name;
  for (char& c : title) c = static_cast<char>(std::toupper(c));
  std::string roff = ".TH " + escaped(title) + R"( 1 "" "Sea Battle )" + std::string(version) +
                     "\" \"Sea Battle\"\n.nh\n.ad l\n";
  roff += ".SH NAME\n" + escaped(program.name + " - " + program.summary) + "\n.SH SYNOPSIS\n";
  if (program.run) roff += synopsis(program.name, program);
  for (const Command& command : subcommands) {
    roff += synopsis(program.name + " " + command.name, command) + ".br\n";
  }
  roff += ".SH OPTIONS\n" + options_and_footer(program);
  if (!subcommands.empty()) roff += ".SH COMMANDS\nDefaults are in parentheses.\n";
  for (const Command& command : subcommands) {
    roff += ".SS " + command.name + '\n' + line(command.summary + ".");
    roff += options_and_footer(command);
  }
  return roff +
         ".SH EXIT STATUS\n"
         ".TP\n0\nDone.\n"
         ".TP\n1\nThe thing checked is at fault, or the work could not be finished.\n"
         ".TP\n2\nWrong usage.\n";
}

}  // namespace seabattle::cli
