#include "cli/roster_flags.h"

#include "harness/roster_file.h"

namespace selfuzz::cli {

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
  if (names_hosts || !std::filesystem::exists(harness::kRosterFileName)) return *given_;
  harness::RosterOptions options = harness::read_roster_file(harness::kRosterFileName);
  options.use_model = options.use_model && given_->use_model;
  return options;
}

}  // namespace selfuzz::cli
