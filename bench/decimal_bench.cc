#include <benchmark/benchmark.h>
#include <sys/times.h>
#include <unistd.h>

#include <ctime>

#include "check/decimal_check.h"
#include "check/decimal_programs.h"
#include "decimal/decimal.h"
#include "decimal/numerals.h"
#include "harness/decimal_audit.h"
#include "harness/python_oracle.h"
#include "harness/stopwatch.h"

namespace selfuzz {
namespace {

double own_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double children_cpu_seconds() {
  tms times_so_far{};
  times(&times_so_far);
  return static_cast<double>(times_so_far.tms_cutime + times_so_far.tms_cstime) /
         sysconf(_SC_CLK_TCK);
}

// Emitting includes making the operands, and uses every core; Python is handed the operands, and is
// charged its CPU time alone.
void decimal_emit_against_python(benchmark::State& state) {
  const decimal::Plan plan{.count = 500'000, .for_checkers = true};
  std::vector<decimal::Step> steps;
  steps.reserve(plan.count);
  for (uint64_t i = 0; i < plan.count; ++i) steps.push_back(calculation_at(plan, i).steps[0]);
  for ([[maybe_unused]] auto _ : state) {
    const harness::Stopwatch stopwatch;
    const double start = own_cpu_seconds();
    check::emit_decimals(plan, [](std::string_view lines) { benchmark::DoNotOptimize(lines); });
    const double emitting = own_cpu_seconds() - start;
    const double wall = stopwatch.seconds();

    constexpr size_t kBatch = 5000;
    harness::PythonOracle oracle;
    for (size_t i = 0; i < steps.size(); i += kBatch) {
      oracle.answers(std::span(steps).subspan(i, kBatch));
    }
    const double python = oracle.stop();
    state.counters["emit_per_s"] = plan.count / wall;
    state.counters["python_per_s"] = plan.count / python;
    state.counters["ratio"] = python / wall;
    state.counters["ratio_per_core"] = python / emitting;
  }
}
BENCHMARK(decimal_emit_against_python)->Iterations(1)->Unit(benchmark::kMillisecond);

// Parses two operands of this many digits, multiplies them and prints the product. Half of the
// digits follow the point, so that at a million the product is just within the caps.
void decimal_multiply(benchmark::State& state) {
  Random random(1);
  decimal::Numerals numerals(random, {});
  const size_t digits = state.range(0);
  const std::string a = numerals.place(numerals.digits(digits), digits / 2);
  const std::string b = numerals.place(numerals.digits(digits), digits / 2);
  for ([[maybe_unused]] auto _ : state) {
    const std::string product = answer(decimal::Operation::multiply, a, b);
    if (product.size() < 2 * digits - 1) state.SkipWithError("the product was refused");
  }
}
BENCHMARK(decimal_multiply)
    ->Arg(4)
    ->Arg(40)
    ->Arg(1000)
    ->Arg(decimal::kMaxDigits)
    ->Unit(benchmark::kMicrosecond);

// The CPU time that the audit adds to each program of a campaign, the Python oracle's included.
void decimal_audit_per_program(benchmark::State& state) {
  const decimal::Plan plan{.count = 200'000};
  std::vector<std::string> programs;
  programs.reserve(plan.count);
  for (uint64_t i = 0; i < plan.count; ++i) {
    programs.push_back(check::decimal_program(calculation_at(plan, i), check::Route::variable));
  }
  for ([[maybe_unused]] auto _ : state) {
    const double start = own_cpu_seconds() + children_cpu_seconds();
    {
      harness::DecimalAudit audit;
      for (const std::string& program : programs) audit.offer(program);
      audit.flush();
      state.counters["checked"] = audit.checked();
    }
    const double spent = own_cpu_seconds() + children_cpu_seconds() - start;
    state.counters["us_per_program"] = spent * 1e6 / plan.count;
  }
}
BENCHMARK(decimal_audit_per_program)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace selfuzz
