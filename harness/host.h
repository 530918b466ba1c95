#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::harness {

enum class RequestKind : uint8_t { run, show, observe, translate, probe };

struct Request {
  RequestKind kind = RequestKind::run;
  std::string source;
  // Run first; `source` then gets its context.
  std::optional<std::string> setup;
  // JSON, for translate and probe.
  std::string options;
  // Modelled cost, from which each host's deadline is scaled.
  uint64_t cost = 0;
};

enum class Status : uint8_t {
  answered,
  crashed,
  hung,
  out_of_memory,
  flooded,
  garbled,
  // The host does not serve this kind of request, or its transport cannot carry the text.
  not_asked,
};

struct Answer {
  Status status = Status::not_asked;
  // The batch line. For a failure, a stable stand-in such as `!CRASH SIGSEGV` or `!HANG`.
  std::string line;
  // The end of standard error, for a failure.
  std::string diagnostics;
  // The host's CPU time on this request, or 0. A stock runner's is a share of its batch's.
  double seconds = 0;
  // Coverage features (twice the edge's number, plus 1 if it was taken more than once) that this
  // request was the first to reach on this host of this roster; with RunOptions::all_coverage, all
  // that it reached.
  std::vector<uint32_t> new_coverage;
};

struct HostInfo {
  // Unique in its roster.
  std::string name;
  // Empty when the host declares none.
  std::string version;
  // Where it was loaded from.
  std::string origin;
  // True for an adapter; a stock runner pays its start-up for each batch.
  bool persistent = false;
  // Whether a batch of a few programs is cheap: true of an adapter, and of a native stock runner.
  bool takes_small_batches = false;
  std::vector<RequestKind> kinds;
  // Whether it takes requests that have a setup.
  bool takes_setup = false;
  // Whether it fills Answer::new_coverage.
  bool reports_coverage = false;

  bool serves(RequestKind kind) const;
  // Whether it serves the kind and any setup, and its transport can carry the text.
  bool can_take(const Request& request) const;
};

// The word for a kind in the adapter protocol.
std::string_view name_of(RequestKind kind);

}  // namespace selfuzz::harness
