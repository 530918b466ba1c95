#include "check/lane.h"

#include <algorithm>

#include "corpus/text.h"

namespace selfuzz::check {

std::optional<Suite> Lane::suite() {
  const std::optional<Suite>& found = gate_.suite.find();
  if (!found) {
    record({.name = "upstream's suite",
            .outcome = Outcome::left_out,
            .detail = "upstream's suite, because of --offline"});
  }
  return found;
}

bool Lane::selects(std::string_view name, std::string_view file) const {
  return options().only.empty() ||
         std::ranges::any_of(options().only, [&](const std::string& part) {
           return name.contains(part) || file.contains(part);
         });
}

void Lane::add_task(std::vector<size_t> hosts, double seconds, std::function<void()> work) {
  ++unfinished_;
  const auto guarded = [this, work = std::move(work)] {
    try {
      work();
    } catch (const std::exception& error) {
      gate_.broke_off = true;
      record({.name = "could not run",
              .outcome = Outcome::failed,
              .detail = printable_tail(error.what())});
    }
    finish_one();
  };
  gate_.scheduler.add({std::move(hosts), seconds, guarded});
}

void Lane::record(Result result) {
  gate_.listener.recorded(results_.lane, result);
  const std::scoped_lock lock(mutex_);
  results_.results.push_back(std::move(result));
}

void Lane::leave_out_all_but(const std::vector<size_t>& able, std::string_view what) {
  for (const size_t host : hosts().all()) {
    if (std::ranges::count(able, host) == 0 && (able.empty() || !hosts().registry_name(host)))
      record({hosts().name(host), std::string(what), Outcome::left_out, std::string(what)});
  }
}

void Lane::finish_one() {
  if (--unfinished_ > 0) return;
  if (results_.results.empty())
    record({.name = "no cases",
            .outcome = Outcome::failed,
            .detail = "the lane found nothing to check"});
  std::ranges::sort(results_.results, {}, [](const Result& result) {
    return std::tie(result.file, result.line, result.name, result.host);
  });
  gate_.listener.finished(results_);
}

std::string printable_tail(std::string_view output) {
  constexpr size_t kLines = 20;
  const auto lines = corpus::split(corpus::trim(output), '\n');
  std::string text;
  for (const std::string_view line : std::span(lines).last(std::min(kLines, lines.size())))
    text += corpus::abbreviated(line) + '\n';
  text.pop_back();
  return text;
}

}  // namespace selfuzz::check
