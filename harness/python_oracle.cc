#include "harness/python_oracle.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "corpus/paths.h"
#include "corpus/terminal.h"
#include "corpus/text.h"
#include "harness/packages.h"

namespace selfuzz::harness {

std::string OracleFault::text() const {
  return fmt::format("{}|{}|{}: Boost {}, Python {}", describe(step.operation).name,
                     corpus::abbreviated(step.a), corpus::abbreviated(step.b),
                     corpus::abbreviated(step.answer), corpus::abbreviated(python));
}

// Isolated, so that no module of the user's can stand in for `decimal`.
PythonOracle::PythonOracle(const std::filesystem::path& script)
    : command_{.arguments = {python_interpreter(), "-I", "-S",
                             script.empty() ? corpus::data_path("decimal/oracle.py") : script}},
      process_(command_) {}

std::vector<std::string> PythonOracle::answers(std::span<const decimal::Step> steps) {
  if (steps.empty()) return {};
  std::string batch;
  for (const decimal::Step& step : steps) {
    batch.append(describe(step.operation).name).append("|").append(step.a).append("|");
    batch.append(step.b).append("\n");
  }
  process_.send(batch.append("\n"));

  const auto fail = [&](std::string_view problem) {
    throw std::runtime_error(describe_failure(fmt::format("the Python oracle {}", problem),
                                              command_, process_.errors()));
  };
  // It reads over a megabyte a second at any width.
  Watchdog watchdog(process_.pid(),
                    {.seconds = 60 + batch.size() * 1e-5, .output_bytes = UINT64_MAX});
  std::string& output = process_.output();
  for (size_t lines = 0; lines < steps.size();) {
    const size_t seen = output.size();
    const bool running = process_.pump();
    lines += std::count(output.begin() + seen, output.end(), '\n');
    if (!running && lines < steps.size()) fail("ended with " + process_.stop().text());
    if (watchdog.check(output.size()) != Overrun::none) fail("does not answer");
  }
  const auto lines = corpus::split(output, '\n');
  if (lines.size() != steps.size() + 1 || !lines.back().empty()) fail("gave too many answers");
  std::vector<std::string> answers(lines.begin(), lines.end() - 1);
  output.clear();
  return answers;
}

}  // namespace selfuzz::harness
