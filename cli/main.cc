#include <fmt/core.h>

#include <exception>
#include <system_error>

#include "cli/command.h"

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
    return app.exit(error) == 0 ? selfuzz::cli::kNothingNew : selfuzz::cli::kCannotRun;
  }
  const auto status = actions.at(app.get_subcommands().front()->get_name())();
  if (std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write standard output");
  }
  return status;
} catch (const std::exception& error) {
  fmt::print(stderr, "selfuzz: {}\n", error.what());
  return selfuzz::cli::kCannotRun;
}
