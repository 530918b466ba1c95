// Every command but `fuzz` and `sql`, on a small input, a usual one and ten times the usual one.
// The time is the command's CPU time with that of its hosts, and `peak_mb` its largest process.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "check/measure.h"
#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/finding.h"
#include "corpus/hash.h"
#include "corpus/text.h"
#include "decimal/random.h"

namespace selfuzz::cli {
namespace {

using Folder = const std::filesystem::path&;

// Each of these makes an input of that size, named `in` or `in.EXTENSION`.

void no_input(Folder /*folder*/, size_t /*size*/) {}

void generated_corpus(Folder folder, size_t programs) {
  corpus::write_atomically(
      folder / "in.selc",
      output_of(selfuzz_command({"gen", "--seed", "4711", "--count", std::to_string(programs)})));
}

void stored_corpus(Folder folder, size_t programs) {
  generated_corpus(folder, programs);
  output_of(selfuzz_command({"corpus", "import", "in", "in.selc"}, folder));
}

void oracle_file(Folder folder, size_t lines) {
  corpus::write_atomically(
      folder / "in.txt",
      output_of(selfuzz_command({"decimal", "--emit", "--count", std::to_string(lines)})));
}

// Plain statements, one of which meets a fault of the published Rust host.
void rule_set_with_a_fault(Folder folder, size_t statements) {
  Random random(4711);
  std::string source;
  for (size_t at = 0; at < statements; ++at) {
    const char* statement = random.pick(
        {"PRICE{0} = {1}.25 * 1.23;", R"(NAME{0} = UPPER("item") & PADL({1}, 5, "0"); # a label)",
         "ROW{0} = MAP((1, 2, {1}), _ + {0});", R"(OK{0} = IF({1} > 7, "yes", "no");)"});
    source += fmt::format(fmt::runtime(statement), at, random.below(1000)) + '\n';
    if (at == statements * 2 / 3) source += R"(PART = SUBSTR("abc", 9, "n/a");)";
  }
  corpus::write_atomically(folder / "in.sel", source + "TRUE\n");
}

void finding_records(Folder folder, size_t count) {
  for (size_t at = 0; at < count; ++at) {
    const std::string program = fmt::format(R"(SUBSTR("abc", {}, ""))", at + 5);
    const corpus::Finding finding{.id = corpus::hash_name(program),
                                  .kind = "against-model",
                                  .program = program,
                                  .original = program,
                                  .answers = {{"rust", "0.10.4", R"(t"")"}},
                                  .expected = "!E_NOT_NUM@1:18",
                                  .suspects = {"rust"}};
    corpus::write_atomically(folder / "in/findings" / (finding.id + ".json"),
                             format_finding(finding));
  }
}

struct TimedCommand {
  const char* name;
  // `{}` stands for the size.
  const char* arguments;
  // The small size is a tenth of it. 0 if the command has no size.
  int64_t usual = 0;
  void (*make_input)(Folder folder, size_t size) = no_input;
};

// The Python host would take most of the time, so the larger inputs go to the Rust host alone.
constexpr TimedCommand kTimedCommands[] = {
    {"help", "--help"},
    {"cflags", "cflags"},
    {"hosts", "hosts"},
    {"gen", "gen --seed 4711 --count {}", 1'000},
    {"batch", "batch in.selc", 2'000, generated_corpus},
    {"corpus_import", "corpus import out in.selc", 1'000, generated_corpus},
    {"corpus_export", "corpus export in", 1'000, stored_corpus},
    {"corpus_merge", "corpus merge out in.selc --model-only", 10'000, generated_corpus},
    {"corpus_merge_rust", "corpus merge out in.selc --host rust", 200, generated_corpus},
    {"corpus_minimise", "corpus minimise in --model-only", 1'000, stored_corpus},
    {"replay_programs", "replay --host rust in.selc", 1'000, generated_corpus},
    {"replay_findings", "replay --host rust in", 30, finding_records},
    {"reduce", "reduce in.sel", 200, rule_set_with_a_fault},
    {"report", "report in --junit out.xml", 100, finding_records},
    {"decimal_default", "decimal"},
    {"decimal_rust", "decimal --host rust --wide 0 --count {}", 2'000},
    {"decimal_oracles", "decimal --oracles-only --count {}", 2'000},
    {"decimal_emit", "decimal --emit --count {}", 40'000},
    {"decimal_cases", "decimal --oracles-only --cases in.txt", 4'000, oracle_file},
    {"check_conformance", "check conformance --quick"},
    {"check_docs", "check docs --quick"},
    {"check_decimal", "check decimal --quick"},
    {"check_properties", "check properties --quick"},
    {"check_api_e2e_version", "check api e2e version --quick"},
    {"check_replay", "check replay --quick"},
};

void time_command(benchmark::State& state, const TimedCommand& timed) {
  const corpus::TemporaryFolder folder;
  const int64_t size = timed.usual > 0 ? state.range(0) : 0;
  timed.make_input(folder.path(), size);
  const std::string line = fmt::format(fmt::runtime(timed.arguments), size);
  const std::vector<std::string_view> words = corpus::split(line, ' ');
  for ([[maybe_unused]] auto iteration : state) {
    const auto [done, peak_bytes] =
        check::run_measured(selfuzz_command({words.begin(), words.end()}, folder.path()));
    // Status 1 is a finding, which some of these inputs hold.
    if (done.exit.signal != 0 || done.exit.code > 1) state.SkipWithError(done.errors.c_str());
    state.SetIterationTime(done.exit.cpu_seconds);
    state.counters["peak_mb"] = peak_bytes / 1e6;
    state.counters["output_bytes"] = static_cast<double>(done.output.size());
  }
}

[[maybe_unused]] const bool kCommandsAreRegistered = [] {
  for (const TimedCommand& timed : kTimedCommands) {
    const std::string name = fmt::format("Commands/{}", timed.name);
    auto* row = benchmark::RegisterBenchmark(name.c_str(), time_command, timed);
    row->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
    if (timed.usual > 0) row->Arg(timed.usual / 10)->Arg(timed.usual)->Arg(timed.usual * 10);
  }
  return true;
}();

}  // namespace
}  // namespace selfuzz::cli
