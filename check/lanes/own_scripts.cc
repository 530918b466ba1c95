// A checkout's own checks that pass by exiting with 0.
#include "check/lane.h"
#include "corpus/file.h"
#include "harness/process.h"

namespace selfuzz::check {
namespace {

// `passing` is the result if all goes well. Upstream gives its slowest unit tests half an hour.
void plan_script(Lane& lane, std::vector<size_t> hosts, Result passing, harness::Command command) {
  lane.add_task(std::move(hosts), 1000,
                [&lane, result = std::move(passing), command = std::move(command)]() mutable {
                  const harness::Completion done =
                      run_to_completion(command, {}, {.seconds = 3600});
                  result.seconds = done.exit.cpu_seconds;
                  if (!done.ok()) {
                    result.outcome = Outcome::failed;
                    result.detail = printable_tail(done.output + done.errors + done.ending() +
                                                   " from: " + command.text());
                  }
                  lane.record(std::move(result));
                });
}

void plan_tool(Lane& lane, const std::string& script) {
  for (const auto& root : lane.options().roster.checkouts) {
    const harness::Checkout checkout(root);
    if (exists(root / script))
      plan_script(lane, lane.hosts().of(checkout), {"checkout", script},
                  checkout.command("bash", {script}));
  }
}

}  // namespace

void plan_unit(Lane& lane) {
  const Hosts& hosts = lane.hosts();
  for (const auto& root : lane.options().roster.checkouts) {
    const harness::Checkout checkout(root);
    if (!checkout.defines("impl_unit")) continue;
    for (const size_t host : hosts.of(checkout))
      plan_script(lane, {host}, {hosts.name(host), "impl_unit"},
                  checkout.command("impl_unit", {*hosts.registry_name(host)}));
  }
}

void plan_sql_map(Lane& lane) { plan_tool(lane, "tools/check-sql-map.sh"); }
void plan_sql_docs(Lane& lane) { plan_tool(lane, "tools/check-sql-docs.sh"); }

void plan_asan(Lane& lane) {
  const Hosts& hosts = lane.hosts();
  for (const size_t host : hosts.all()) {
    const auto folder = hosts.launch(host).checkout / "cpp";
    if (hosts.registry_name(host) == "cpp" && exists(folder / "Makefile") &&
        ('\n' + corpus::read_file(folder / "Makefile")).contains("\nasan:"))
      plan_script(lane, {}, {hosts.name(host), "make asan"}, {{"make", "asan"}, folder});
  }
}

}  // namespace selfuzz::check
