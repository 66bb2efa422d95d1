#include "command_line/help.h"

namespace seabattle::cli {
namespace {

std::string help_row(const std::string& label, const std::string& help) {
  constexpr std::size_t kHelpColumn = 28;
  std::string row = "  " + label + " ";
  if (row.size() < kHelpColumn) row.resize(kHelpColumn, ' ');
  return row + help + '\n';
}

/// All but the subcommands and the footer. `built_in` has the rows that come first among options.
std::string help_body(const std::string& name, const Command& command, std::string built_in) {
  std::string arguments;
  std::string options = std::move(built_in);
  for (const Option& option : command.options) {
    std::string& section = option.is_positional() ? arguments : options;
    section += help_row(option_label(option), option.help);
  }
  std::string text = command.summary + "\nUsage: " + usage_line(name, command) + '\n';
  if (!arguments.empty()) text += "\nArguments:\n" + arguments;
  return text + "\nOptions:\n" + options;
}

std::string help_footer(const Command& command) {
  return command.footer.empty() ? "\n" : '\n' + command.footer + '\n';
}

}  // namespace

std::string usage_line(const std::string& name, const Command& command) {
  std::string usage = name + " [OPTIONS]";
  for (const Option& option : command.options) {
    if (!option.is_positional()) continue;
    const std::string word = option.name + (option.repeated ? "..." : "");
    usage += option.required ? " " + word : " [" + word + "]";
  }
  return command.run ? usage : usage + " [COMMAND]";
}

std::string option_label(const Option& option) {
  const std::string value = option.value.empty() ? "" : " " + option.value;
  return option.name + value + (option.repeated ? " ..." : "");
}

std::string program_help(const Command& program, std::span<const Command> subcommands) {
  const std::string built_in =
      help_row("-h,--help", kHelpHelp) + help_row("--version", kVersionHelp);
  std::string text = help_body(program.name, program, built_in);
  if (!subcommands.empty()) text += "\nCommands:\n";
  for (const Command& command : subcommands) text += help_row(command.name, command.summary);
  return text + help_footer(program);
}

std::string subcommand_help(const Command& program, const Command& subcommand) {
  const std::string name = program.name + " " + subcommand.name;
  return help_body(name, subcommand, help_row("-h,--help", kHelpHelp)) + help_footer(subcommand);
}

}  // namespace seabattle::cli
