#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "bench/ruler/campaign.h"
#include "bench/ruler/remembered.h"
#include "bench/ruler/report.h"
#include "corpus/terminal.h"

namespace selfuzz::ruler {
namespace {

struct Options {
  std::vector<std::string> subjects;
  std::vector<std::filesystem::path> traces;
  std::vector<std::filesystem::path> corpora;
  size_t faults = 200;
  uint64_t fault_seed = 100;
  uint64_t seed = 1;
  double seconds = 10;
  std::filesystem::path out;
  bool coverage = false;
  bool missed_lines = false;
  bool plain = false;
  bool json = false;
};

void define_options(CLI::App& app, Options& options) {
  app.option_defaults()->always_capture_default();
  app.add_option("--subject", options.subjects, "Subjects, with commas [all, if nothing is named]")
      ->delimiter(',')
      ->default_str("")
      ->check(CLI::IsMember({"guided", "blind", "bytes", "suite"}));
  app.add_option("--corpus", options.corpora, "Also a file or folder of programs")
      ->default_str("")
      ->check(CLI::ExistingPath);
  app.add_option("--trace", options.traces, "Also a finished campaign's trace-0.jsonl")
      ->default_str("")
      ->check(CLI::ExistingFile);
  app.add_option("--faults", options.faults, "Faults to plant; 0 for coverage alone")
      ->check(CLI::Range(0, 100'000).description(""));
  app.add_option("--fault-seed", options.fault_seed, "Chooses the faults");
  app.add_option("--seed", options.seed, "The campaigns' seed");
  app.add_option("--seconds", options.seconds, "CPU time for each campaign or trace")
      ->check(CLI::Range(0.1, 86'400.0).description(""));
  app.add_option("--out", options.out, "Keep each campaign in a new subfolder of this")
      ->default_str("");
  app.add_flag("--coverage", options.coverage, "Measure the host's line and branch coverage too");
  app.add_flag("--missed-lines", options.missed_lines,
               "And list the suite's lines that each misses");
  app.add_flag("--plain", options.plain, "Replay on one host for each fault: slow, and not cached");
  app.add_flag("--json", options.json, "Print one JSON object");
  app.footer(R"($SELFUZZ_BASELINE names one more corpus.

Examples:
  selfuzz_ruler --coverage                            every subject, on 200 faults
  selfuzz_ruler --subject guided,suite --fault-seed 1
  selfuzz_ruler --corpus my-tests.selc                what a corpus notices, and what survives it
  selfuzz_ruler --corpus out/corpus --faults 0 --missed-lines)");
}

void apply_defaults(Options& options) {
  if (options.subjects.empty() && options.traces.empty() && options.corpora.empty()) {
    options.subjects = {"guided", "blind", "bytes", "suite"};
  }
  const char* baseline = std::getenv("SELFUZZ_BASELINE");
  if (baseline != nullptr && *baseline != '\0') options.corpora.emplace_back(baseline);
  options.coverage = options.coverage || options.missed_lines || options.faults == 0;
}

std::vector<Measured> gather_subjects(const Options& options) {
  // The files come first, so that a bad one is refused before any campaign runs.
  std::vector<Measured> corpora;
  corpora.reserve(options.corpora.size());
  for (const auto& path : options.corpora) corpora.emplace_back(corpus_subject(path));
  std::vector<Measured> all;
  for (const auto& path : options.traces) {
    const std::string name = std::filesystem::canonical(path).parent_path().filename();
    all.emplace_back(trace_subject(name, path, options.seconds));
  }
  const corpus::TemporaryFolder scratch;
  for (const std::string& name : options.subjects) {
    if (name == "suite") {
      all.emplace_back(suite_subject());
      continue;
    }
    fmt::print(stderr, "running the {} campaign\n", name);
    const auto out = (options.out.empty() ? scratch.path() : options.out) / name;
    const auto trace = trace_campaign(name, options.seed, options.seconds, out);
    all.emplace_back(trace_subject(name, trace, options.seconds));
  }
  std::ranges::move(corpora, std::back_inserter(all));
  std::map<std::string, size_t> uses;
  for (Measured& measured : all) {
    std::string& name = measured.subject.name;
    if (const size_t use = ++uses[name]; use > 1) name += fmt::format("#{}", use);
  }
  return all;
}

Report measure(const Options& options) {
  Report report{.faults = draw_faults(options.faults, options.fault_seed),
                .fault_seed = options.fault_seed,
                .subjects = gather_subjects(options),
                .lists_missed_lines = options.missed_lines};
  Judge judge(report.faults);
  for (auto& [subject, score, coverage] : report.subjects) {
    fmt::print(stderr, "measuring {}: {} programs\n", corpus::printable(subject.name),
               subject.entries.size());
    if (!report.faults.empty()) {
      score = options.plain ? replay(subject, report.faults, judge, Method::plain)
                            : remembered_score(subject, report.faults, judge);
    }
    if (options.coverage) coverage = remembered_coverage(subject);
  }
  if (options.coverage) report.suite_coverage = remembered_coverage(suite_subject());
  return report;
}

}  // namespace
}  // namespace selfuzz::ruler

int main(int argc, char** argv) try {
  using namespace selfuzz::ruler;
  CLI::App app{"Plants faults in the Python host, and counts those that each subject notices.",
               "selfuzz_ruler"};
  Options options;
  define_options(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  apply_defaults(options);
  const Report report = measure(options);
  fmt::print("{}", options.json ? format_json(report) : format_text(report));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "selfuzz_ruler: {}\n", error.what());
  return 2;
}
