// A checkout's impl_api and impl_e2e, which must print the same for every host.
#include <fmt/core.h>

#include <algorithm>

#include "check/lane.h"
#include "corpus/text.h"
#include "harness/process.h"

namespace selfuzz::check {
namespace {

// Empty if there is none.
std::string first_difference(std::string_view report, std::string_view reference,
                             std::string_view reference_host) {
  const auto ours = corpus::split(report, '\n'), theirs = corpus::split(reference, '\n');
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  if (our == ours.end() && their == theirs.end()) return {};
  return fmt::format("line {} is\n  {}\nbut on {} it is\n  {}", our - ours.begin() + 1,
                     our == ours.end() ? "missing" : corpus::abbreviated(*our), reference_host,
                     their == theirs.end() ? "missing" : corpus::abbreviated(*their));
}

void compare_reports(Lane& lane, const harness::Checkout& checkout, const std::string& function) {
  const Hosts& hosts = lane.hosts();
  const std::vector<size_t> members = hosts.of(checkout);
  // The first host to print one. That is no claim that it is right.
  std::string reference, reference_host;
  for (const size_t host : members) {
    const auto done = run_to_completion(checkout.command(function, {*hosts.registry_name(host)}),
                                        {}, {.seconds = 600});
    Result result{hosts.name(host), function, Outcome::failed};
    if (!done.ok() || done.output.empty()) {
      result.detail =
          printable_tail(done.errors + (done.ok() ? "it printed nothing" : done.ending()));
    } else {
      if (reference.empty())
        std::tie(reference, reference_host) = std::tie(done.output, result.host);
      result.detail = first_difference(done.output, reference, reference_host);
    }
    if (result.detail.empty()) {
      result.outcome = members.size() > 1 ? Outcome::passed : Outcome::left_out;
      result.detail = members.size() > 1 ? "" : "the comparison, for want of a second host";
      result.count = corpus::split(corpus::trim(done.output), '\n').size();
    }
    lane.record(std::move(result));
  }
}

void plan_reports(Lane& lane, const std::string& function) {
  for (const auto& root : lane.options().roster.checkouts) {
    const harness::Checkout checkout(root);
    if (checkout.defines(function))
      lane.add_task(lane.hosts().of(checkout), 10,
                    [&lane, checkout, function] { compare_reports(lane, checkout, function); });
  }
}

}  // namespace

void plan_own_api(Lane& lane) { plan_reports(lane, "impl_api"); }
void plan_own_e2e(Lane& lane) { plan_reports(lane, "impl_e2e"); }

}  // namespace selfuzz::check
