#include "cli/examiners.h"

#include <fmt/format.h>

#include <stdexcept>

#include "corpus/terminal.h"
#include "gen/rewrites.h"
#include "model/directives.h"
#include "sql/examiner.h"

namespace selfuzz::cli {

Examination examination_for(const corpus::Program& program) {
  const model::Directives directives = model::split_directives(program.text);
  if (!directives.rewrite.empty() && gen::find_rewrite(directives.rewrite) == nullptr) {
    std::vector<std::string_view> names;
    for (const gen::Rewrite& rewrite : gen::rewrites()) names.push_back(rewrite.name);
    throw std::runtime_error(fmt::format(
        "{}: there is no rewrite \"{}\"; there are {}", corpus::printable(program.origin),
        corpus::abbreviated(directives.rewrite), fmt::join(names, ", ")));
  }
  if (directives.sql.empty()) return Examination::hosts;
  try {
    sql::require_usable(program.text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{}: {}", corpus::printable(program.origin), error.what()));
  }
  return Examination::sql;
}

std::unique_ptr<triage::Examiner> make_examiner(Examination examination, harness::Roster& roster) {
  if (examination == Examination::sql)
    return std::make_unique<sql::SqlExaminer>(roster, /*start_servers=*/true);
  return std::make_unique<triage::HostExaminer>(roster);
}

}  // namespace selfuzz::cli
