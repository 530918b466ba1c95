#include "sql/stock_translator.h"

#include <algorithm>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/text.h"
#include "harness/checkout.h"
#include "harness/failure.h"

namespace selfuzz::sql {
namespace {

harness::Completion run_sqlfuzz(harness::Command command, std::span<const std::string> sources,
                                gen::sql::Dialect dialect) {
  const corpus::TemporaryFolder folder;
  const auto path = folder.path() / "batch.selc";
  corpus::write_atomically(path, corpus::format_selc(sources));
  command.arguments.insert(command.arguments.end(), {path, std::string(name_of(dialect))});
  return harness::run_to_completion(command, {}, {.seconds = 20 + (0.05 * sources.size())});
}

}  // namespace

std::optional<StockTranslator> StockTranslator::find(const harness::HostInfo& host,
                                                     const harness::RosterOptions& roster) {
  for (const auto& folder : roster.checkouts) {
    const harness::Checkout checkout(folder);
    if (checkout.root() != host.origin || !checkout.defines("impl_sqlfuzz")) continue;
    // The roster may have added a version or a number to the registry's name.
    std::string name;
    for (const std::string& listed : checkout.hosts())
      if (host.name.starts_with(listed) && listed.size() > name.size()) name = listed;
    StockTranslator translator;
    translator.command_ = checkout.command("impl_sqlfuzz", {name});
    const std::string trial[] = {"1"};
    const auto done = run_sqlfuzz(translator.command_, trial, gen::sql::Dialect::sqlite);
    if (!done.ok()) {
      throw std::runtime_error(harness::describe_failure(
          host.name + " cannot translate: " + done.ending(), translator.command_, done.errors));
    }
    // A host with no SQL layer says so by printing nothing.
    if (!done.output.empty()) return translator;
  }
  return std::nullopt;
}

std::vector<harness::Answer> StockTranslator::translate(std::span<const std::string> sources,
                                                        gen::sql::Dialect dialect) const {
  std::vector<harness::Answer> answers;
  if (sources.empty()) return answers;
  harness::Answer failure;
  if (std::ranges::all_of(sources, corpus::fits_selc)) {
    const harness::Completion done = run_sqlfuzz(command_, sources, dialect);
    const auto lines = corpus::split(done.output, '\n');
    if (done.ok() && lines.size() == sources.size() + 1) {
      for (size_t index = 0; index < sources.size(); ++index)
        answers.push_back({harness::Status::answered, std::string(lines[index])});
      return answers;
    }
    failure = done.ok() ? harness::garbled_output(done.output, done.errors) : failure_of(done);
  }
  if (sources.size() == 1) return {failure};
  answers = translate(sources.first(sources.size() / 2), dialect);
  for (auto& answer : translate(sources.subspan(sources.size() / 2), dialect))
    answers.push_back(std::move(answer));
  return answers;
}

}  // namespace selfuzz::sql
