#include "command_line/markdown.h"

#include "command_line/help.h"

namespace seabattle::cli {
namespace {

/// A bar would end a table's cell, even between backquotes.
std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char c : text) {
    if (c == '|') cell += '\\';
    cell += c;
  }
  return cell;
}

std::string table_row(const std::string& left, const std::string& right) {
  return "| " + table_cell(left) + " | " + table_cell(right) + " |\n";
}

std::string code_block(const std::string& text) { return "\n```text\n" + text + "\n```\n"; }

std::string markdown_section(const std::string& name, const Command& command) {
  std::string text = name + "\n\n" + command.summary;
  text += command.summary.ends_with('.') ? "\n" : ".\n";
  text += code_block(usage_line(name, command));
  if (!command.options.empty()) text += "\n| Argument | Meaning |\n|---|---|\n";
  for (const Option& option : command.options) {
    const bool unusual = option.required && !option.is_positional();
    text += table_row('`' + option_label(option) + (unusual ? "` (required)" : "`"), option.help);
  }
  return command.footer.empty() ? text : text + code_block(command.footer);
}

}  // namespace

std::string markdown_reference(const Command& program, std::span<const Command> subcommands) {
  std::string text = "## " + markdown_section(program.name, program);
  if (!subcommands.empty()) text += "\n| Command | What it does |\n|---|---|\n";
  for (const Command& command : subcommands) {
    const std::string anchor = program.name + "-" + command.name;
    text += table_row("[`" + command.name + "`](#" + anchor + ")", command.summary);
  }
  for (const Command& command : subcommands) {
    text += "\n### " + markdown_section(program.name + " " + command.name, command);
  }
  return text;
}

}  // namespace seabattle::cli
