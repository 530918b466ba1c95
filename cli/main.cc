#include <fmt/format.h>

#include <exception>
#include <system_error>

#include "cli/command.h"
#include "corpus/terminal.h"
#include "corpus/text.h"

namespace {

// CLI11 would say only that a subcommand is required.
void refuse_unknown_command(const CLI::App& app) {
  if (!app.get_subcommands().empty()) return refuse_unknown_command(*app.get_subcommands().front());
  const std::vector<std::string> words = app.remaining();
  if (app.get_require_subcommand_min() == 0 || words.empty() || words.front().starts_with('-'))
    return;
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  throw std::runtime_error(
      fmt::format("there is no command '{}'; there are {}", words.front(), fmt::join(names, ", ")));
}

// A message may quote a user's file.
void print_error(std::string_view message) {
  fmt::print(stderr, "selfuzz: ");
  for (const std::string_view line : selfuzz::corpus::split(message, '\n'))
    fmt::print(stderr, "{}\n", selfuzz::corpus::printable(line));
}

}  // namespace

int main(int argc, char** argv) try {
  using selfuzz::cli::Action;
  using selfuzz::cli::Command;

  CLI::App app{"Differential fuzzer for the implementations of SEL.", "selfuzz"};
  app.set_version_flag("--version", "selfuzz " SELFUZZ_VERSION);
  app.require_subcommand(1);
  app.footer(
      "Exit status: 0 nothing new, 1 new findings or failed checks, 2 bad usage or a host that "
      "cannot run.\n'selfuzz COMMAND --help' shows a command's options and examples.");
  std::map<std::string, Action> actions;
  for (const auto& [name, define] : Command::all())
    actions[name] = define(*app.add_subcommand(name));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    refuse_unknown_command(app);
    return app.exit(error) == 0 ? selfuzz::cli::kNothingNew : selfuzz::cli::kCannotRun;
  }
  const auto status = actions.at(app.get_subcommands().front()->get_name())();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write standard output");
  }
  return status;
} catch (const std::exception& error) {
  print_error(error.what());
  return selfuzz::cli::kCannotRun;
}
