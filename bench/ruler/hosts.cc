#include "bench/ruler/hosts.h"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

#include "bench/ruler/scripts.h"
#include "corpus/paths.h"
#include "harness/packages.h"
#include "harness/runtimes.h"

namespace selfuzz::ruler {
namespace {

InstrumentedHost::Reply reply_of(const harness::Answer& answer) {
  if (answer.status != harness::Status::answered) return {.line = answer.line};
  const size_t tab = answer.line.find('\t');
  InstrumentedHost::Reply reply{.line = answer.line.substr(tab + 1), .seconds = answer.seconds};
  reply.answered = reply.line != "!TIME";
  std::istringstream pairs(answer.line.substr(0, tab));
  char colon = 0;
  for (size_t number = 0, count = 0; pairs >> number >> colon >> count;)
    reply.reach[number] = count;
  return reply;
}

}  // namespace

std::vector<harness::Answer> ask(harness::Adapter& host, std::span<const harness::Request> requests,
                                 const harness::RunOptions& options) {
  std::vector<harness::Answer> answers(requests.size());
  std::vector<harness::Job> jobs;
  jobs.reserve(requests.size());
  for (size_t at = 0; at < requests.size(); ++at) jobs.push_back({&requests[at], &answers[at]});
  host.run(std::move(jobs), options);
  return answers;
}

FaultyHost::FaultyHost(const Fault& fault) : copy_({fault.edit}) {
  // With their old dates the other files keep their bytecode, and the host starts far sooner.
  const auto original = harness::python_package() / "sel";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(original)) {
    const auto file = entry.path().lexically_relative(original);
    if (file.extension() != ".py" || file == fault.edit.file) continue;
    std::filesystem::last_write_time(copy_.folder() / "sel" / file, entry.last_write_time());
  }
}

std::unique_ptr<harness::Adapter> FaultyHost::start() const {
  harness::Launch launch = harness::launch_adapter("python:" + copy_.folder().string());
  launch.command.environment.emplace_back("PYTHONDONTWRITEBYTECODE=");
  try {
    return std::make_unique<harness::Adapter>(launch);
  } catch (const std::runtime_error& error) {
    // Anything but a failure inside the host is no doing of the fault's.
    if (!std::string_view(error.what()).contains("Traceback")) throw;
    return nullptr;
  }
}

InstrumentedHost::InstrumentedHost(std::vector<std::string> arguments) {
  const std::string mode = arguments.front();
  arguments.insert(arguments.begin(), ".");
  folder_ = std::filesystem::canonical(script_results("instrument.py", std::move(arguments)));
  harness::Launch launch = harness::launch_adapter("python");
  launch.command.arguments = {harness::python_interpreter(), "-S",
                              script_path("instrumented_host.py"), folder_, mode};
  launch.command.environment.push_back("PYTHONPATH=" +
                                       corpus::data_path("harness/adapters").string());
  adapter_ = std::make_unique<harness::Adapter>(std::move(launch));
}

InstrumentedHost InstrumentedHost::with_faults(std::span<const Fault> faults) {
  std::vector<std::string> arguments = {"faults"};
  for (const Fault& fault : faults) arguments.push_back(std::to_string(fault.site));
  return InstrumentedHost(std::move(arguments));
}

InstrumentedHost InstrumentedHost::with_probes() { return InstrumentedHost({"probes"}); }

std::string InstrumentedHost::listing() const { return corpus::read_file(folder_ / "output.json"); }

Reach InstrumentedHost::reach_of_imports() {
  return reply_of(ruler::ask(*adapter_, std::vector<harness::Request>(1)).front()).reach;
}

std::vector<InstrumentedHost::Reply> InstrumentedHost::ask(std::span<const Question> questions) {
  std::vector<harness::Request> requests;
  for (const Question& question : questions) {
    harness::Request& request = requests.emplace_back(*question.request);
    request.options = fmt::format("{:.3f}", question.seconds);
    for (const size_t fault : question.switched_on) request.options += fmt::format(" {}", fault);
  }
  std::vector<Reply> replies;
  // The script's own timer should come first, since it leaves the process alive.
  for (const auto& answer :
       ruler::ask(*adapter_, requests, {.patience = kMostSecondsPerProgram + 1})) {
    replies.push_back(reply_of(answer));
  }
  return replies;
}

}  // namespace selfuzz::ruler
