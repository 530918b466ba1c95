// Size faults need a search on the number, not deleted characters.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <set>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"

namespace selfuzz::gen::shrink {
namespace {

constexpr size_t kMostRuns = 4;

// Ascending values below `now`. The coarse ones leave room above the usual limits, so that the
// parts around a run can be removed before its count is made exact.
std::vector<uint64_t> rungs_below(uint64_t now, bool exact) {
  std::set<uint64_t> rungs;
  if (!exact) {
    for (const uint64_t rung : {1, 3, 40, 256, 2'048, 16'384, 131'072}) {
      if (rung < now / 2) rungs.insert(rung);
    }
    return {rungs.begin(), rungs.end()};
  }
  constexpr uint64_t kExactUpTo = 1 << 13;
  for (uint64_t gap = (now + 1) / 2; gap > 0 && (now <= kExactUpTo || gap > now / 16); gap /= 2) {
    rungs.insert(now - gap);
  }
  if (now > kExactUpTo) {
    for (int bits = 16; bits < 64 && now > uint64_t{1} << bits; bits += 16)
      rungs.insert(uint64_t{1} << bits);
    rungs.insert(std::bit_floor(now - 1));
  }
  return {rungs.begin(), rungs.end()};
}

Splice shortened(const Run& run, uint32_t units) {
  return {{run.begin, run.begin + std::min(units, run.count) * run.period}, ""};
}

std::vector<Run> longest_runs(const Skeleton& skeleton) {
  std::vector<Run> runs = skeleton.runs;
  sort_by(runs, [](const Run& run) { return int64_t{run.begin} - run.end(); });
  runs.resize(std::min(runs.size(), kMostRuns));
  std::ranges::sort(runs, {}, &Run::begin);
  return runs;
}

// A run with all that seem in step with it, with each of them, and alone.
std::vector<std::vector<Run>> partnerships(const Run& lead, const std::vector<Run>& runs) {
  std::vector<Run> all;
  std::vector<std::vector<Run>> sets;
  for (const Run& other : runs) {
    if (units_in_step(lead, other) == 0) continue;
    all.push_back(other);
    if (other.begin < lead.begin) sets.push_back({other, lead});
    if (other.begin > lead.begin) sets.push_back({lead, other});
  }
  if (all.size() > 2) sets.insert(sets.begin(), all);
  sets.push_back({lead});
  return sets;
}

void add_run_steps(const Shrinker& shrinker, bool exact, Steps& steps) {
  const std::vector<Run> runs = longest_runs(shrinker.skeleton());
  for (const Run& lead : runs) {
    for (const auto& partners : partnerships(lead, runs)) {
      std::string ladder;
      for (const Run& run : partners) ladder += run.unit(shrinker.program());
      for (const uint64_t rung : rungs_below(lead.count, exact)) {
        Step& step = steps.emplace_back(Step{.ladder = ladder, .rung = rung});
        for (const Run& run : partners) {
          step.splices.push_back(shortened(run, (lead.count - rung) * units_in_step(lead, run)));
        }
      }
    }
  }
}

// Every string of digits, so also the counts inside a pattern. Equal numbers change together.
void add_number_steps(const Shrinker& shrinker, bool exact, Steps& steps) {
  constexpr std::string_view kDigits = "0123456789";
  const std::string_view text = shrinker.skeleton().text;
  std::map<uint64_t, std::vector<model::Span>, std::greater<>> numbers;
  for (size_t begin = text.find_first_of(kDigits, shrinker.subject().parts().front().begin);
       begin != std::string_view::npos;) {
    uint64_t value = 0;
    const auto [past, error] = std::from_chars(text.begin() + begin, text.end(), value);
    const auto end = static_cast<uint32_t>(past - text.begin());
    const bool in_name = begin > 0 && (std::isalpha(static_cast<uint8_t>(text[begin - 1])) != 0 ||
                                       text[begin - 1] == '_');
    if (error == std::errc() && !in_name && value > (exact ? 2 : 300)) {
      numbers[value].push_back({static_cast<uint32_t>(begin), end});
    }
    begin = text.find_first_of(kDigits, end);
  }
  size_t searches = 0;
  for (const auto& [value, spans] : numbers) {
    if (++searches > (exact ? 6 : 2)) break;
    // The text before a number says which it is, while its value changes.
    const uint32_t context = std::min(spans.front().begin, 6U);
    const std::string ladder(text.substr(spans.front().begin - context, context));
    for (const uint64_t rung : rungs_below(value, exact)) {
      Step step{.ladder = ladder + "#", .rung = rung};
      for (const model::Span span : spans) step.splices.push_back({span, std::to_string(rung)});
      steps.push_back(shrinker.placed(std::move(step)));
      steps.back().throughout = true;
    }
  }
}

}  // namespace

Steps size_steps(const Shrinker& shrinker, bool exact) {
  Steps steps;
  add_run_steps(shrinker, exact, steps);
  // Small programs with large numbers are the costly ones; in others most numbers will be dropped.
  constexpr uint64_t kCostly = 2'000;
  if (exact || shrinker.subject().cost() > kCostly + 2 * shrinker.skeleton().text.size())
    add_number_steps(shrinker, exact, steps);
  return steps;
}

Steps unit_steps(const Shrinker& shrinker) {
  const Skeleton& skeleton = shrinker.skeleton();
  Steps steps;
  if (skeleton.cuts.empty()) return steps;
  const Site* pumped = nullptr;
  for (const Site* site : editable_sites(shrinker.subject())) {
    if (site->span.begin < skeleton.cuts.front().at && skeleton.cuts.back().at < site->span.end) {
      pumped = site;
    }
  }
  if (pumped == nullptr) return steps;
  const auto offer = [&](const Expression& replacement) {
    Splice splice = replace(shrinker.subject(), *pumped, replacement);
    splice.span = {skeleton.in_whole(splice.span.begin), skeleton.in_whole(splice.span.end)};
    steps.push_back({{std::move(splice)}});
  };
  if (pumped->children.empty()) {
    const Run& run = skeleton.runs.front();
    offer(call("REPEAT", {{spelled(run.unit(shrinker.program()))}, number_literal(run.count)}));
    return steps;
  }
  const uint32_t count = std::ranges::min(skeleton.runs, {}, &Run::count).count;
  constexpr std::pair<const char*, const char*> kUnits[] = {
      {"-", ""}, {"(", ")"}, {"", " + 1"}, {"", "[1]"}, {"ABS(", ")"}, {"", " .> ABS()"}};
  for (const auto& [before, after] : kUnits) {
    for (const uint32_t times : {count, 3 * count}) {
      offer({repeated(before, times) + "1" + repeated(after, times), kAssignmentLevel});
    }
  }
  return steps;
}

Steps compensated(const Shrinker& shrinker, const Steps& steps) {
  constexpr size_t kMostSteps = 40;
  const std::vector<Run> runs = longest_runs(shrinker.skeleton());
  Steps result;
  if (runs.empty()) return result;
  const Run lead = std::ranges::min(runs, {}, &Run::count);
  for (const Step& step : steps) {
    if (step.throughout || result.size() > kMostSteps) continue;
    for (const uint32_t units : {1, 2}) {
      Step longer;
      for (const Run& run : runs) {
        const uint32_t middle = run.begin + run.count / 2 * run.period;
        longer.splices.push_back(
            {{middle, middle},
             repeated(run.unit(shrinker.program()), units * units_in_step(lead, run))});
      }
      Step both = merged(std::vector{step, longer});
      if (both.splices.size() > step.splices.size()) result.push_back(std::move(both));
    }
  }
  return result;
}

}  // namespace selfuzz::gen::shrink
