#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "check/examples.h"
#include "check/measure.h"
#include "gen/ladder.h"
#include "model/opinion.h"

namespace selfuzz::check {
namespace {

struct Workload {
  std::string_view name;
  // ROWS stands for the list 1, 2, ... of the size being tried. The work is linear in its length.
  std::string_view program;
};

constexpr Workload kWorkloads[] = {
    {"ingest",
     R"(T = JOIN(MAP(ROWS, "{_};ż{_};{_}.25"), "\n"); SUM(MAP(SPLIT(T, "\n"), SPLIT(_, ";")), _[3]))"},
    {"materialise", R"(A = MAP(ROWS, (_, "n{_}", _ * 1.5)); B = FILTER(A, _[1] % 3 > 0); B)"},
    {"join",
     R"(A = MAP(ROWS, RECORD("id", _, "n", _ % 7)); B = MAP(A, RECORD("ref", _["id"] * 2)); )"
     R"(SUM(LINK(A, B, _1["id"] == _2["ref"]), _["n"]))"},
    {"many-shapes", R"(A = MAP(ROWS, RECORD("k{_}", 1, "v", _)); SUM(DISTINCT(A), _["v"]))"},
};

// Ten times the work may cost this much more. Linear growth gives 10 and quadratic 100; between
// them lie logarithms, caches and garbage collectors.
constexpr double kAllowedGrowth = 30;
// Costs below these are mostly noise, and are rounded up.
constexpr double kLeastSeconds = 0.03;
constexpr double kLeastBytes = 4 << 20;
constexpr double kSmallRunSeconds = 120;
// So few rows measure start-up.
constexpr size_t kIdleRows = 8;
// The model joins pair by pair, so it can judge a join's answer only on the fewest rows.
constexpr uint64_t kModelBudget = 2'000'000;

std::string program_of(const Workload& workload, size_t rows) {
  return boost::replace_all_copy(std::string(workload.program), "ROWS",
                                 gen::counting_list(gen::number_literal(rows)).text);
}

// Empty if the answer is right, or merely no error where the model has no say.
std::string wrong_answer(const Hosts& hosts, const std::string& program, const Measurement& run) {
  const auto right =
      hosts.language().modelled ? model::opinion_of(program, kModelBudget).line : std::nullopt;
  if (right ? run.line == *right : !run.line.starts_with('!')) return {};
  return describe_mismatch(program, {.line = run.line}, right.value_or("a value"));
}

Result try_workload(const Hosts& hosts, size_t host, const Workload& workload, size_t rows) {
  Result result{hosts.name(host), std::string(workload.name), Outcome::failed};
  const harness::Launch& launch = hosts.launch(host);
  const std::string small_program = program_of(workload, rows),
                    large_program = program_of(workload, 10 * rows);
  const std::string idle_program = program_of(workload, kIdleRows);
  const Measurement idle = measure(launch, idle_program, kSmallRunSeconds);
  if (result.detail = wrong_answer(hosts, idle_program, idle); !result.detail.empty())
    return result;
  const Measurement small = measure(launch, small_program, kSmallRunSeconds);
  if (result.detail = wrong_answer(hosts, small_program, small); !result.detail.empty())
    return result;

  const double seconds =
      idle.cpu_seconds +
      (kAllowedGrowth * std::max(small.cpu_seconds - idle.cpu_seconds, kLeastSeconds));
  const double bytes = idle.peak_bytes +
                       (kAllowedGrowth * std::max(small.peak_bytes - idle.peak_bytes, kLeastBytes));
  const Measurement large = measure(launch, large_program, seconds + 1);
  const auto figures = [](size_t count, const Measurement& run) {
    return fmt::format("{} rows {:.2f} s {:.0f} MB", count, run.cpu_seconds, run.peak_bytes / 1e6);
  };
  const bool stopped = large.line == "!HANG";
  if (!stopped) result.detail = wrong_answer(hosts, large_program, large);
  if (!result.detail.empty()) return result;
  result.detail =
      fmt::format("{}; {}; {}", figures(kIdleRows, idle), figures(rows, small),
                  stopped ? fmt::format("{} rows stopped", 10 * rows) : figures(10 * rows, large));
  result.seconds = large.cpu_seconds;
  if (stopped || large.cpu_seconds > seconds) {
    result.detail += fmt::format("\ntime grows too fast: at most {:.2f} s is allowed\n{}", seconds,
                                 large_program);
  } else if (large.peak_bytes > bytes) {
    result.detail += fmt::format("\nmemory grows too fast: at most {:.0f} MB is allowed\n{}",
                                 bytes / 1e6, large_program);
  } else {
    result.outcome = Outcome::passed;
  }
  return result;
}

}  // namespace

void plan_scale(Lane& lane) {
  const Hosts& hosts = lane.hosts();
  Random random(lane.options().seed);
  for (const Workload& workload : kWorkloads) {
    const size_t rows = lane.size_or(gen::rung(random, 2048, 4096));
    if (!lane.selects(workload.name)) continue;
    for (const size_t host : hosts.all()) {
      if (!hosts.language().allows(workload.program)) {
        lane.record({hosts.name(host), std::string(workload.name), Outcome::left_out,
                     "workloads with a builtin that some host lacks"});
        continue;
      }
      lane.add_task({host}, 5, [&lane, host, &workload, rows] {
        Result result = try_workload(lane.hosts(), host, workload, rows);
        // A busy machine can spoil one measurement.
        lane.record(result.outcome == Outcome::passed
                        ? result
                        : try_workload(lane.hosts(), host, workload, rows));
      });
    }
  }
}

}  // namespace selfuzz::check
