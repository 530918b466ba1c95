#include "check/measure.h"

#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/text.h"
#include "harness/failure.h"
#include "harness/protocol.h"

namespace selfuzz::check {

MeasuredRun run_measured(harness::Command command, std::string_view input,
                         const harness::Limits& limits) {
  // wait4() would tell a child's peak too, but Linux starts that count at our own peak.
  if (harness::find_program("time").empty())
    throw std::runtime_error("measuring peak memory needs GNU time: install the package 'time'");
  const corpus::TemporaryFolder folder;
  const auto peak = folder.path() / "peak";
  command.arguments.insert(command.arguments.begin(),
                           {"time", "--quiet", "--format=%M", "--output", peak});
  MeasuredRun run{run_to_completion(command, input, limits)};
  if (run.completion.overrun == harness::Overrun::none && run.completion.exit.signal == 0)
    run.peak_bytes = std::stod(corpus::read_file(peak)) * 1024;
  return run;
}

Measurement measure(const harness::Launch& launch, const std::string& program, double seconds) {
  const corpus::TemporaryFolder folder;
  const auto batch = folder.path() / "batch.selc";
  harness::Command command = launch.command;
  std::string input;
  if (launch.info.persistent) {
    input = harness::format_request(1, {.source = program}, /*all_coverage=*/false);
  } else {
    corpus::write_atomically(batch, corpus::format_selc({&program, 1}));
    command.arguments.push_back(batch);
  }
  const auto [done, peak_bytes] =
      run_measured(command, input, {.seconds = seconds, .memory_bytes = 2 * harness::kHostMemory});
  if (!done.ok()) return {.line = failure_of(done).line};

  std::string line(corpus::split(corpus::trim(done.output), '\n').back());
  if (launch.info.persistent)
    line = harness::parse_answer(line, 1).value_or(harness::garbled_output(line, done.errors)).line;
  return {std::move(line), done.exit.cpu_seconds, peak_bytes};
}

}  // namespace selfuzz::check
