#include "command_line/completion.h"

#include "engine/level.h"

namespace seabattle::cli {
namespace {

enum class Paths : std::uint8_t { none, folders, files };

/// What may be typed as a value.
struct Offer {
  std::string words;  ///< With spaces between them.
  Paths paths = Paths::none;
};

void add_word(std::string& words, std::string_view word) {
  words += (words.empty() ? "" : " ") + std::string(word);
}

/// Most of it follows from what the help calls the value.
Offer offer_for(const Option& option) {
  const std::string& value = option.value.empty() ? option.name : option.value;
  const Setter* const setter = std::get_if<Setter>(&option.target);
  Offer offer;
  if (const Choice* const choice = setter != nullptr ? setter->target<Choice>() : nullptr) {
    for (const std::string_view word : choice->words) add_word(offer.words, word);
  } else if (value == "BOT" || value == "LEVEL") {
    for (const std::string_view word : kLevelNames.spellings) add_word(offer.words, word);
  }
  for (const std::string_view word : option.suggestions) add_word(offer.words, word);
  if (value == "BOT" || value == "OUT" || value.ends_with("FILE")) offer.paths = Paths::files;
  if (value == "DIR") offer.paths = Paths::folders;
  return offer;
}

/// A command's positional arguments are all of one kind.
Offer positional_offer(const Command& command) {
  for (const Option& option : command.options) {
    if (option.is_positional()) return offer_for(option);
  }
  return {};
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (c == '\\' || special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

std::string bash_assignments(const Offer& offer) {
  constexpr Names<Paths, 3> kActions{{"", "directory", "file"}};
  return "words='" + offer.words + "' paths=" + std::string(kActions[offer.paths]);
}

std::string bash_cases(const Command& command, const Offer& positional) {
  std::string names;
  std::string script = "      case $previous in\n";
  for (const Option& option : command.options) {
    if (option.is_positional()) continue;
    add_word(names, option.name);
    if (option.is_flag()) continue;
    script += "        " + option.name + ") " + bash_assignments(offer_for(option)) + " ;;\n";
  }
  return script + "        *) options='" + names + "' " + bash_assignments(positional) +
         " ;;\n      esac ;;\n";
}

std::string zsh_quoted(std::string_view text) { return '"' + with_backslashes(text, "\"$`") + '"'; }

std::string zsh_action(const Offer& offer) {
  if (offer.paths == Paths::folders) return "_files -/";
  if (offer.paths == Paths::none) return offer.words.empty() ? " " : "(" + offer.words + ")";
  return offer.words.empty() ? "_files" : "{compadd " + offer.words + "; _files}";
}

std::string zsh_arguments(const Command& command) {
  std::string script = "_arguments";
  for (const Option& option : command.options) {
    const std::string help = with_backslashes(option.help, "[]:");
    const std::string action = zsh_action(offer_for(option));
    std::string spec;
    if (option.is_positional()) {
      spec.append(option.repeated ? "*:" : ":").append(help).append(":").append(action);
    } else if (option.is_flag()) {
      spec.append(option.name).append("[").append(help).append("]");
    } else {
      spec.append(option.name).append("=[").append(help).append("]:");
      spec.append(with_backslashes(option.value, ":")).append(":").append(action);
    }
    script += " \\\n    " + zsh_quoted(spec);
  }
  return script;
}

std::string fish_quoted(std::string_view text) { return "'" + with_backslashes(text, "'") + "'"; }

std::string fish_values(const Offer& offer) {
  if (offer.paths == Paths::folders) return " -f -a '(__fish_complete_directories)'";
  return (offer.paths == Paths::files ? " -F" : " -f") +
         (offer.words.empty() ? "" : " -a " + fish_quoted(offer.words));
}

std::string fish_lines(const std::string& start, const Command& command) {
  std::string script = start + fish_values(positional_offer(command)) + '\n';
  for (const Option& option : command.options) {
    if (option.is_positional()) continue;
    script += start + " -l " + option.name.substr(2) + " -d " + fish_quoted(option.help);
    script += option.is_flag() ? "\n" : " -r" + fish_values(offer_for(option)) + '\n';
  }
  return script;
}

}  // namespace

std::string bash_completion(const Command& program, std::span<const Command> subcommands) {
  std::string script = "_" + program.name + R"sh(() {
  local current=$2 previous=$3 options='' words='' paths=''
  # Bash splits --level=hard into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  case $((COMP_CWORD > 1)):${COMP_WORDS[1]} in
)sh";
  Offer first = positional_offer(program);
  for (const Command& command : subcommands) {
    add_word(first.words, command.name);
    script += "    1:" + command.name + ")\n" + bash_cases(command, positional_offer(command));
  }
  return script + "    *)\n" + bash_cases(program, first) + R"sh(  esac
  [[ $current == -* || -z $words$paths ]] && words=$options paths=''
  mapfile -t COMPREPLY < <(compgen -W "$words" ${paths:+-A "$paths"} -- "$current")
}
complete -o filenames -F _)sh" +
         program.name + " " + program.name + '\n';
}

std::string zsh_completion(const Command& program, std::span<const Command> subcommands) {
  std::string script = "#compdef " + program.name + "\n\n";
  if (subcommands.empty()) return script + zsh_arguments(program) + '\n';

  script += "local -a subcommands=(\n";
  for (const Command& command : subcommands) {
    script += "  " + zsh_quoted(command.name + ":" + command.summary) + '\n';
  }
  script += ")\nif ((CURRENT == 2)); then\n  " + zsh_arguments(program) +
            " \\\n    ':command:{_describe command subcommands}'\n  return\nfi\n\n"
            "shift words\n((CURRENT--))\ncase $words[1] in\n";
  for (const Command& command : subcommands) {
    script += "  " + command.name + ") " + zsh_arguments(command) + " ;;\n";
  }
  return script + "esac\n";
}

std::string fish_completion(const Command& program, std::span<const Command> subcommands) {
  const std::string start = "complete -c " + program.name;
  if (subcommands.empty()) return fish_lines(start, program);

  const std::string at_first = start + " -n __fish_use_subcommand";
  std::string script = fish_lines(at_first, program);
  for (const Command& command : subcommands) {
    script += at_first + " -a " + command.name + " -d " + fish_quoted(command.summary) + '\n';
    script += fish_lines(start + " -n '__fish_seen_subcommand_from " + command.name + "'", command);
  }
  return script;
}

}  // namespace seabattle::cli
