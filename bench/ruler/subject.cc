#include "bench/ruler/subject.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/hash.h"
#include "corpus/programs.h"
#include "corpus/run_record.h"
#include "corpus/text.h"
#include "harness/packages.h"
#include "harness/request.h"
#include "model/opinion.h"

namespace selfuzz::ruler {
namespace {

// Modelled cost, not time, so that every machine takes the same cases.
constexpr uint64_t kCheapCost = 100'000;

// The entries with the charges that the trace itself accounts for.
std::vector<Entry> read_trace(const std::filesystem::path& trace) {
  const std::string text = corpus::read_file(trace);
  std::vector<Entry> entries;
  double host_seconds = 0;
  size_t number = 0;
  for (const std::string_view line : corpus::split(text, '\n')) {
    ++number;
    if (line.empty()) continue;
    try {
      const auto record = nlohmann::json::parse(line);
      double spent = 0;
      for (const double seconds : record.at("host_seconds")) spent += seconds;
      // No host took it, as for text that is not UTF-8, which the trace has repaired.
      if (spent == 0) continue;
      host_seconds += spent;
      entries.push_back({.request = harness::request_for(record.at("program").get<std::string>(),
                                                         record.at("cost")),
                         .label = record.at("recipe"),
                         .charge = record.at("engine_seconds").get<double>() + host_seconds});
    } catch (const nlohmann::json::exception& error) {
      corpus::fail_at(trace.string(), number, error.what());
    }
  }
  if (entries.empty()) throw std::runtime_error(trace.string() + " holds no program");
  return entries;
}

}  // namespace

bool Entry::exposes(std::string_view clean, std::string_view line) const {
  if (line == clean) return false;
  if (expectation) return corpus::meets(clean, *expectation) && !corpus::meets(line, *expectation);
  return !(clean.starts_with("!HOST") && line.starts_with("!HOST"));
}

std::string Subject::digest() const {
  uint64_t digest = 0;
  for (const Entry& entry : entries) {
    const harness::Request& request = entry.request;
    for (const std::string& part : {std::string(name_of(request.kind)), request.source,
                                    request.setup.value_or(""), entry.expectation.value_or("")}) {
      digest = corpus::hash(part, digest);
    }
  }
  return fmt::format("{:016x}", digest);
}

Subject suite_subject() {
  Subject suite{.name = "suite"};
  for (const auto& path : corpus::files_in(harness::source_archive() / "conformance")) {
    if (path.extension() != ".selt") continue;
    // The model takes a setup as a directive; the host gets it as it was written.
    const std::vector<corpus::Program> programs = corpus::read_programs(path);
    size_t at = 0;
    for (const corpus::Case& item : corpus::parse_selt(corpus::read_file(path), path.string())) {
      if (model::opinion_of(programs[at++].text, kCheapCost).over_budget) continue;
      suite.entries.push_back({.request = {.source = item.source, .setup = item.setup},
                               .label = item.name,
                               .expectation = item.expectation});
    }
  }
  return suite;
}

Subject corpus_subject(const std::filesystem::path& path) {
  Subject subject{.name = (path.has_filename() ? path : path.parent_path()).filename()};
  for (const corpus::Program& program : corpus::read_programs(path)) {
    subject.entries.push_back({.request = harness::request_for(program.text),
                               .label = std::filesystem::path(program.origin).filename()});
  }
  if (subject.entries.empty()) throw std::runtime_error(path.string() + " holds no program");
  return subject;
}

Subject trace_subject(std::string name, const std::filesystem::path& trace, double seconds) {
  Subject subject{.name = std::move(name), .is_campaign = true, .entries = read_trace(trace)};
  const auto record = trace.parent_path() / "run.json";
  const corpus::RunRecord run = corpus::parse_run(corpus::read_file(record), record.string());
  if (run.jobs != 1 || run.cpu_seconds == 0) {
    throw std::runtime_error(record.string() + " is not of a finished campaign with one job");
  }
  // What the trace does not account for, such as triage's host time, is spread over it.
  const double scale = std::max(1.0, run.cpu_seconds / subject.entries.back().charge);
  for (Entry& entry : subject.entries) entry.charge *= scale;
  std::erase_if(subject.entries, [&](const Entry& entry) { return entry.charge > seconds; });
  return subject;
}

}  // namespace selfuzz::ruler
