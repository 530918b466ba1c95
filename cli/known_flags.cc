#include "cli/known_flags.h"

#include "sql/campaign.h"
#include "triage/known.h"

namespace selfuzz::cli {

KnownFlags::KnownFlags(CLI::App& app) {
  CLI::Option* known =
      app.add_option("--known", given_->files,
                     "A file of known findings, besides the shipped one and ./selfuzz-known.toml")
          ->type_name("FILE")
          ->allow_extra_args(false);
  app.add_flag("--no-known", given_->none, "Treat every finding as new")->excludes(known);
}

std::vector<std::filesystem::path> KnownFlags::files() const {
  if (given_->none) return {};
  std::vector<std::filesystem::path> files = given_->files;
  if (const char* local = "selfuzz-known.toml"; std::filesystem::exists(local))
    files.emplace_back(local);
  files.push_back(triage::shipped_known_file());
  files.push_back(sql::known_sql_findings());
  for (auto& file : files) file = std::filesystem::absolute(file);
  return files;
}

}  // namespace selfuzz::cli
