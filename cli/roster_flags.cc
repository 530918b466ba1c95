#include "cli/roster_flags.h"

#include <cstdlib>

#include "harness/roster_file.h"

namespace selfuzz::cli {
namespace {

// No shell expands the ~ of js:~/sel, or one in selfuzz.toml.
harness::RosterOptions with_home_expanded(harness::RosterOptions options) {
  const char* home = std::getenv("HOME");
  if (home == nullptr) return options;
  const auto expanded = [&](std::string text, size_t at) {
    return text.compare(at, 2, "~/") == 0 ? text.replace(at, 1, home) : text;
  };
  for (std::string& host : options.hosts)
    if (!host.contains("adapter:")) host = expanded(host, host.find(':') + 1);
  for (auto& folder : options.checkouts) folder = expanded(folder, 0);
  return options;
}

}  // namespace

RosterFlags::RosterFlags(CLI::App& app) {
  const auto add_repeatable = [&](const char* flag, auto& values, const char* type,
                                  const char* help) {
    app.add_option(flag, values, help)->type_name(type)->allow_extra_args(false)->group("Hosts");
  };
  add_repeatable("--host", given_->hosts, "[NAME=]HOST",
                 "python[@VERSION] or rust[@VERSION] as published; python:DIR, rust:DIR, js:DIR, "
                 "php:DIR or lisp:DIR from sources; adapter:COMMAND. Default: python and rust");
  add_repeatable("--batch", given_->batches, "NAME=COMMAND",
                 "A stock batch runner; the path of a corpus is appended");
  add_repeatable("--checkout", given_->checkouts, "DIR",
                 "Every host that a SEL checkout's tools/impls.sh offers");
  app.add_flag_callback(
         "--no-model", [given = given_] { given->use_model = false; },
         "Compare the hosts only with each other")
      ->group("Hosts");
}

harness::RosterOptions RosterFlags::options() const {
  const bool names_hosts =
      !given_->hosts.empty() || !given_->batches.empty() || !given_->checkouts.empty();
  // A broken link is an error, and must not bring the default hosts.
  const bool has_file = exists(std::filesystem::symlink_status(harness::kRosterFileName));
  if (names_hosts || !has_file) return with_home_expanded(*given_);
  harness::RosterOptions options = harness::read_roster_file(harness::kRosterFileName);
  options.use_model = options.use_model && given_->use_model;
  return with_home_expanded(std::move(options));
}

}  // namespace selfuzz::cli
