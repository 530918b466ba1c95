#include <fmt/core.h>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/roster_flags.h"
#include "corpus/formats.h"
#include "corpus/store.h"
#include "fuzz/minimise.h"

namespace selfuzz::cli {
namespace {

struct CorpusArguments {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> sources;
  bool model_only = false;
};

std::vector<std::string> programs_from(const std::vector<std::filesystem::path>& sources) {
  std::vector<std::string> programs;
  for (const auto& source : sources) {
    for (corpus::Program& program : programs_at(source, "corpus"))
      programs.push_back(std::move(program.text));
  }
  return fuzz::distinct_programs(std::move(programs));
}

std::vector<std::string> programs_in(const corpus::Store& store) {
  std::vector<std::string> damaged;
  std::vector<std::string> programs = store.load(&damaged);
  for (const std::string& line : damaged) warn(line);
  return fuzz::distinct_programs(std::move(programs));
}

size_t add_programs(const corpus::Store& store, const std::vector<std::string>& programs) {
  size_t added = 0;
  for (const std::string& program : programs) added += store.add(program) ? 1 : 0;
  return added;
}

void import_programs(const corpus::Store& store, const std::vector<std::string>& programs) {
  fmt::print("Added {} of {} programs to {}\n", add_programs(store, programs), programs.size(),
             store.folder().string());
}

void export_programs(std::vector<std::string> programs) {
  if (const size_t count = std::erase_if(programs, std::not_fn(corpus::fits_selc)); count > 0)
    warn(fmt::format("left out {} that are not UTF-8 or have a '### ' line", count));
  size_t number = 0;
  for (const std::string& program : programs)
    fmt::print("{}", corpus::format_selc_record(++number, program));
}

void merge_programs(const corpus::Store& store, const std::vector<std::string>& programs,
                    fuzz::Sieve& sieve) {
  sieve.sift(programs_in(store));
  const size_t before = sieve.coverage();
  const size_t added = add_programs(store, sieve.sift(programs));
  fmt::print("Added {} of {} programs to {}; coverage was {} and is {}\n", added, programs.size(),
             store.folder().string(), before, sieve.coverage());
}

void minimise_programs(const corpus::Store& store, fuzz::Sieve& sieve) {
  const std::vector<std::string> programs = programs_in(store);
  const std::vector<std::string> kept = sieve.sift(programs);
  auto next_kept = kept.begin();
  for (const std::string& program : programs) {
    if (next_kept != kept.end() && *next_kept == program) {
      ++next_kept;
    } else {
      store.remove(program);
    }
  }
  fmt::print("{} of {} programs in {} hold all its coverage, {}\n", kept.size(), programs.size(),
             store.folder().string(), sieve.coverage());
}

Action define_corpus(CLI::App& app) {
  app.description("Import, export, merge or minimise a folder of programs");
  app.footer(R"(DIR is a folder of programs, or a campaign's --out folder. A PATH is a .sel, .selc,
.selt or .md file, a finding, or a folder of them.

Examples:
  selfuzz corpus import nightly/corpus ~/sel/conformance ~/sel/docs
  selfuzz corpus export nightly > corpus.selc
  selfuzz corpus merge nightly weekend laptop
  selfuzz corpus minimise nightly)");
  app.require_subcommand(1);
  CLI::App* importing = app.add_subcommand("import", "Add every program of each PATH to DIR");
  CLI::App* exporting = app.add_subcommand("export", "Print each PATH's programs as one .selc");
  CLI::App* merging = app.add_subcommand("merge", "Add to DIR the programs that add coverage");
  CLI::App* minimising =
      app.add_subcommand("minimise", "Remove from DIR the programs that add no coverage")
          ->alias("minimize");

  const auto given = std::make_shared<CorpusArguments>();
  for (CLI::App* verb : {importing, merging})
    verb->add_option("DIR", given->folder)->required()->type_name("");
  minimising->add_option("DIR", given->folder)
      ->required()
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("");
  for (CLI::App* verb : {importing, exporting, merging})
    verb->add_option("PATH", given->sources)->required()->type_name("");
  for (CLI::App* verb : {merging, minimising})
    verb->add_flag("--model-only", given->model_only, "Start no host, and ignore hosts' coverage");
  const RosterFlags merge_roster(*merging), minimise_roster(*minimising);

  return [=] {
    const corpus::Store store(corpus::campaign_part(given->folder, "corpus"));
    std::vector<std::string> programs = programs_from(given->sources);
    if (importing->parsed() || exporting->parsed()) {
      importing->parsed() ? import_programs(store, programs) : export_programs(std::move(programs));
      return kNothingNew;
    }

    std::optional<harness::Roster> roster;
    if (!given->model_only) {
      harness::RosterOptions options =
          (merging->parsed() ? merge_roster : minimise_roster).options();
      options.wants_coverage = true;
      options.needs_two_opinions = false;
      roster.emplace(options);
    }
    fuzz::Sieve sieve(roster ? &*roster : nullptr);
    if (merging->parsed()) merge_programs(store, programs, sieve);
    if (minimising->parsed()) minimise_programs(store, sieve);
    return kNothingNew;
  };
}

const Command kCorpus("corpus", define_corpus);

}  // namespace
}  // namespace selfuzz::cli
