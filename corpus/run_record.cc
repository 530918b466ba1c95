#include "corpus/run_record.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "corpus/hash.h"
#include "corpus/json.h"

namespace selfuzz::corpus {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Yield, programs, effort, discoveries, flagged)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Progress, programs, screened, coverage, corpus, peak_megabytes,
                                   flagged, audited, digest, host_seconds, yields, builtins, errors,
                                   lengths)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sample, seconds, programs, coverage, findings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunRecord, seed, jobs, hosts, seconds, cpu_seconds, progress,
                                   timeline, found_at)

void Progress::add(const Progress& other) {
  programs += other.programs;
  screened += other.screened;
  coverage = std::max(coverage, other.coverage);
  corpus = std::max(corpus, other.corpus);
  peak_megabytes = std::max(peak_megabytes, other.peak_megabytes);
  flagged += other.flagged;
  audited += other.audited;
  digest = hash(std::to_string(other.digest), digest);
  host_seconds += other.host_seconds;
  for (const auto& [name, yield] : other.yields) {
    Yield& total = yields[name];
    total.programs += yield.programs;
    total.effort += yield.effort;
    total.discoveries += yield.discoveries;
    total.flagged += yield.flagged;
  }
  for (const auto& [name, count] : other.builtins) builtins[name] += count;
  for (const auto& [code, count] : other.errors) errors[code] += count;
  for (size_t at = 0; at < lengths.size() && at < other.lengths.size(); ++at) {
    lengths[at] += other.lengths[at];
  }
}

size_t Progress::median_length() const {
  const uint64_t total = std::accumulate(lengths.begin(), lengths.end(), uint64_t{0});
  uint64_t seen = 0;
  for (size_t length = 0; length < lengths.size(); ++length) {
    seen += lengths[length];
    if (2 * seen >= total) return length;
  }
  return 0;
}

std::string format_progress(const Progress& progress) { return nlohmann::json(progress).dump(); }

Progress parse_progress(std::string_view json) try {
  return nlohmann::json::parse(json);
} catch (const nlohmann::json::exception& error) {
  throw std::runtime_error(fmt::format("a worker's report is damaged: {}", error.what()));
}

std::string format_run(const RunRecord& run) {
  nlohmann::json json = run;
  json["format"] = kRunFormat;
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

RunRecord parse_run(std::string_view json, std::string_view origin) try {
  const auto parsed = parse_json<uint64_t>(json);
  if (parsed.at("format") > kRunFormat)
    throw std::runtime_error("it was written by a later selfuzz");
  return parsed;
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("{} is not a run record: {}", origin, error.what()));
}

}  // namespace selfuzz::corpus
