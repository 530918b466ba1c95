#include "check/examples.h"

#include <fmt/core.h>

#include <limits>

#include "check/rehearsal.h"
#include "corpus/file.h"
#include "harness/process.h"
#include "model/opinion.h"

namespace selfuzz::check {
namespace {

constexpr uint64_t kExampleBudget = 100 * model::kDefaultBudget;

// One example on its way to one host.
struct Errand {
  const Example* example;
  harness::Request request;
  bool pasted = false;
};

Result result_for(const Example& example, std::string host, Outcome outcome,
                  std::string detail = {}) {
  return {std::move(host),   example.test.name, outcome,
          std::move(detail), example.file,      example.test.line};
}

Result judged(const Example& example, std::string host, const harness::Answer& answer) {
  const corpus::Case& test = example.test;
  Result result = result_for(example, std::move(host), Outcome::passed);
  result.seconds = answer.seconds;
  if (example.shown ? answer.line == test.expectation
                    : corpus::meets(answer.line, test.expectation))
    return result;
  result.outcome = Outcome::failed;
  result.detail = describe_mismatch(test.source, answer, test.expectation);
  if (!example.hint.empty()) result.detail += '\n' + example.hint;
  return result;
}

// For a case that a host's transport cannot carry. A checkout's own conformance runner can.
Result without_transport(const Hosts& hosts, size_t host, const Example& example) {
  const auto name = hosts.registry_name(host);
  if (!name || example.shown)
    return result_for(example, hosts.name(host), Outcome::left_out,
                      "cases that its runner cannot be given");
  const corpus::TemporaryFolder folder;
  const auto file = folder.path() / "case.selt";
  corpus::write_atomically(file, format_selt(example.test));
  const harness::Checkout checkout(hosts.launch(host).checkout);
  const auto done =
      run_to_completion(checkout.command("impl_conformance", {*name, file}), {}, {.seconds = 600});
  if (done.ok()) return result_for(example, hosts.name(host), Outcome::passed);
  return result_for(example, hosts.name(host), Outcome::failed,
                    printable_tail(done.errors + done.output + done.ending()));
}

void run_errands(Lane& lane, size_t host, const std::vector<Errand>& errands) {
  std::vector<harness::Request> requests;
  requests.reserve(errands.size());
  for (const Errand& errand : errands) requests.push_back(errand.request);
  std::vector<harness::Answer> answers = lane.hosts().ask(host, requests);
  for (size_t index = 0; index < errands.size(); ++index) {
    const Example& example = *errands[index].example;
    harness::Answer& answer = answers[index];
    if (errands[index].pasted) answer.line = unpasted_line(example, std::move(answer.line));
    lane.record(answer.status == harness::Status::not_asked
                    ? without_transport(lane.hosts(), host, example)
                    : judged(example, lane.hosts().name(host), answer));
  }
}

harness::Request request_of(const Example& example, const harness::HostInfo& host, uint64_t cost) {
  using enum harness::RequestKind;
  if (!example.probe.empty() && host.serves(probe))
    return {.kind = probe, .source = example.probe, .cost = cost};
  return {.kind = example.shown ? show : run,
          .source = example.test.source,
          .setup = example.test.setup,
          .cost = cost};
}

using Group = std::shared_ptr<const std::vector<Example>>;

void send_errands(Lane& lane, size_t host, const Group& group, std::vector<Errand> errands) {
  double seconds = 0;
  for (const Errand& errand : errands)
    seconds += errand.request.cost * lane.hosts().launch(host).seconds_per_unit;
  // The errands point into the group.
  lane.add_task({host}, seconds, [&lane, host, group, errands = std::move(errands)] {
    run_errands(lane, host, errands);
  });
}

uint64_t budget_for(const Lane& lane, const Example& example) {
  if (lane.options().quick) return kCheapCost;
  // Where nothing needs the model's answer, it is enough to learn that a case is costly.
  return lane.hosts().language().modelled || example.test.setup ? kExampleBudget : 10 * kCheapCost;
}

void rehearse_and_send(Lane& lane, const Group& group) {
  const Hosts& hosts = lane.hosts();
  std::vector<std::vector<Errand>> cheap(hosts.size());
  for (const Example& example : *group) {
    const uint64_t budget = budget_for(lane, example);
    Rehearsal rehearsal = rehearse(example, budget);
    if (!rehearsal.line) rehearsal.cost = std::max(rehearsal.cost, model::kDefaultBudget);
    const bool skipped = lane.options().quick && !rehearsal.line;
    const auto leave_out = [&](const std::string& host) {
      lane.record(
          result_for(example, host, Outcome::left_out,
                     skipped ? "costly cases, because of --quick" : "cases beyond its budget"));
    };
    if (hosts.language().modelled)
      rehearsal.line ? lane.record(judged(example, "model", {.line = *rehearsal.line}))
                     : leave_out("model");
    std::optional<std::string> pasted;
    for (const size_t host : hosts.all()) {
      if (skipped) {
        leave_out(hosts.name(host));
        continue;
      }
      Errand errand{&example, request_of(example, hosts.info(host), rehearsal.cost)};
      if (errand.request.setup && !hosts.info(host).takes_setup) {
        if (!pasted) pasted = pasted_source(example, rehearsal, budget);
        if (pasted) errand = {&example, {.source = *pasted, .cost = rehearsal.cost}, true};
      }
      rehearsal.cost > kCheapCost ? send_errands(lane, host, group, {std::move(errand)})
                                  : cheap[host].push_back(std::move(errand));
    }
  }
  for (const size_t host : hosts.all())
    if (!cheap[host].empty()) send_errands(lane, host, group, std::move(cheap[host]));
}

}  // namespace

void run_examples(Lane& lane, std::vector<Example> group) {
  std::erase_if(group, [&](const Example& example) {
    return !lane.selects(example.test.name, example.file);
  });
  if (group.empty()) return;
  // Before all else, since the longest tasks can start first only once their costs are known.
  lane.add_task({}, std::numeric_limits<double>::infinity(),
                [&lane, shared = std::make_shared<const std::vector<Example>>(std::move(group))] {
                  rehearse_and_send(lane, shared);
                });
}

std::string describe_mismatch(std::string_view source, const harness::Answer& got,
                              std::string_view want) {
  std::string text = fmt::format("{}\ngot   {}\nwant  {}", corpus::abbreviated(source, 400),
                                 corpus::abbreviated(got.line), corpus::abbreviated(want));
  return got.diagnostics.empty() ? text : text + '\n' + printable_tail(got.diagnostics);
}

}  // namespace selfuzz::check
