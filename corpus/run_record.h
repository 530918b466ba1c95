// What a campaign did, kept as run.json in its folder.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

inline constexpr int kRunFormat = 1;

// What one family or mutator has made and found.
struct Yield {
  uint64_t programs = 0;
  // Modelled host time.
  uint64_t effort = 0;
  // Programs that reached new coverage.
  uint64_t discoveries = 0;
  // Programs with a verdict.
  uint64_t flagged = 0;
};

// The counts of one worker, or their sum.
struct Progress {
  // Put to every host.
  uint64_t programs = 0;
  // Run on the model only.
  uint64_t screened = 0;
  // Of the worker that has most, since workers overlap.
  uint64_t coverage = 0;
  uint64_t corpus = 0;
  // The most memory that a worker has held, without its hosts.
  uint64_t peak_megabytes = 0;
  // Programs with a verdict, repeats of one fault included.
  uint64_t flagged = 0;
  // Decimal operations also put to the Python oracle.
  uint64_t audited = 0;
  // Of the programs, in order. Equal for runs that repeat one another.
  uint64_t digest = 0;
  // The hosts' CPU time on `programs`, where their transport tells it.
  double host_seconds = 0;
  std::map<std::string, Yield> yields;
  // Programs, by the builtins that they ran and the error that they ended in.
  std::map<std::string, uint64_t> builtins;
  std::map<std::string, uint64_t> errors;
  // Programs by length in bytes; the last counts all longer ones.
  std::vector<uint64_t> lengths = std::vector<uint64_t>(512);

  void add(const Progress& other);
  size_t median_length() const;
};

struct Sample {
  double seconds = 0;
  uint64_t programs = 0;
  uint64_t coverage = 0;
  uint64_t findings = 0;
};

struct RunRecord {
  uint64_t seed = 0;
  uint64_t jobs = 0;
  // Name to version.
  std::map<std::string, std::string> hosts;
  double seconds = 0;
  // Of the engine and the hosts together.
  double cpu_seconds = 0;
  Progress progress;
  std::vector<Sample> timeline;
  // Finding id to the second at which it was first met.
  std::map<std::string, double> found_at;
};

// One line of JSON each. The readers throw std::runtime_error, naming the cause.
std::string format_progress(const Progress& progress);
Progress parse_progress(std::string_view json);
std::string format_run(const RunRecord& run);
RunRecord parse_run(std::string_view json, std::string_view origin);

}  // namespace selfuzz::corpus
