#include "gen/shrink/runs.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "gen/shrink/sort.h"
#include "model/text.h"

namespace selfuzz::gen::shrink {
namespace {

constexpr uint32_t kUnitsKept = 3;
constexpr std::string_view kOpenMark = "«";
constexpr std::string_view kCloseMark = "»×";

// One of few bytes counts only if it opens or closes what a longer one repeats.
bool is_long_enough(const Run& run, std::string_view text, const std::map<uint32_t, Run>& longer) {
  if (run.count < kLeastRunCount) return false;
  if (run.count * run.period >= kLeastRunBytes) return true;
  return run.unit(text).find_first_of("()[]") != std::string_view::npos &&
         std::ranges::any_of(
             longer, [&](const auto& other) { return units_in_step(other.second, run) > 0; });
}

// Any run of this period covers one of the probes, so the search is near linear.
void add_runs_of_period(std::string_view text, uint32_t period, std::vector<Run>& found) {
  const auto size = static_cast<uint32_t>(text.size());
  for (uint32_t probe = 0; probe + 2 * period <= size; probe += 4 * period) {
    if (text[probe] != text[probe + period]) continue;
    const std::string_view pair = text.substr(probe, 2 * period);
    if (pair.find(pair.substr(0, period), 1) != period) continue;
    uint32_t begin = probe;
    uint32_t end = probe + 2 * period;
    while (begin > 0 && text[begin - 1] == text[begin - 1 + period]) --begin;
    while (end < size && text[end] == text[end - period]) ++end;
    while (begin < end && model::is_continuation_byte(text[begin])) ++begin;
    const Run run{begin, period, (end - begin) / period};
    if (run.count >= kLeastRunCount) found.push_back(run);
    probe = std::max(probe, end - std::min(end, 4 * period));
  }
}

}  // namespace

std::vector<Run> find_runs(std::string_view text) {
  std::vector<Run> found;
  for (uint32_t period = 1; period <= kLongestUnit && period * kLeastRunCount <= text.size();
       ++period) {
    add_runs_of_period(text, period, found);
  }
  sort_by(found, [](const Run& run) { return int64_t{run.begin} - run.end(); });
  std::map<uint32_t, Run> chosen;
  for (Run run : found) {
    const auto next = chosen.upper_bound(run.begin);
    const uint32_t free_from = next == chosen.begin() ? 0 : std::prev(next)->second.end();
    for (; run.count > 0 && run.begin < free_from; --run.count) run.begin += run.period;
    while (run.count > 0 && next != chosen.end() && run.end() > next->first) --run.count;
    if (is_long_enough(run, text, chosen)) chosen.emplace(run.begin, run);
  }
  std::vector<Run> runs;
  runs.reserve(chosen.size());
  for (const auto& [begin, run] : chosen) runs.push_back(run);
  return runs;
}

uint32_t units_in_step(const Run& lead, const Run& other) {
  // A run of closing brackets takes in those of the constructs around and inside it.
  const uint32_t ratio = (other.count + lead.count / 4) / lead.count;
  const auto slack = static_cast<int64_t>(other.count) - ratio * lead.count;
  return ratio <= 4 && std::abs(slack) <= 2 * ratio + 6 ? ratio : 0;
}

Skeleton::Skeleton(std::string_view whole) : runs(find_runs(whole)) {
  std::map<uint32_t, Run> by_count;
  for (const Run& run : runs) by_count.emplace(run.count, run);
  uint32_t copied = 0;
  for (const Run& run : runs) {
    const Run& lead = std::ranges::find_if(by_count, [&](const auto& other) {
                        return units_in_step(other.second, run) > 0;
                      })->second;
    const uint32_t dropped =
        std::min(run.count, (lead.count - kUnitsKept) * units_in_step(lead, run));
    const uint32_t at = run.begin + (run.count - dropped) / 2 * run.period;
    text += whole.substr(copied, at - copied);
    cuts.push_back({static_cast<uint32_t>(text.size()), dropped * run.period});
    copied = at + cuts.back().bytes;
  }
  text += whole.substr(copied);
}

uint32_t Skeleton::in_whole(uint32_t offset) const {
  uint32_t place = offset;
  for (const Cut& cut : cuts) {
    if (cut.at < offset) place += cut.bytes;
  }
  return place;
}

std::optional<std::string> compact(std::string_view text) {
  const std::vector<Run> runs = find_runs(text);
  if (runs.empty() || text.contains(kOpenMark) || text.contains(kCloseMark)) return std::nullopt;
  std::string written;
  uint32_t copied = 0;
  for (const Run& run : runs) {
    written += text.substr(copied, run.begin - copied);
    written += fmt::format("{}{}{}{}", kOpenMark, run.unit(text), kCloseMark, run.count);
    copied = run.end();
    // An empty run keeps a digit that follows from joining the count.
    if (copied < text.size() && text[copied] >= '0' && text[copied] <= '9') written += "«»";
  }
  return written += text.substr(copied);
}

std::optional<std::string> expand(std::string_view compacted) {
  constexpr size_t kMostBytes = size_t{64} << 20;
  std::string text;
  for (size_t open; (open = compacted.find(kOpenMark)) != std::string_view::npos;) {
    text += compacted.substr(0, open);
    compacted.remove_prefix(open + kOpenMark.size());
    if (compacted.starts_with("»")) {
      compacted.remove_prefix(std::string_view("»").size());
      continue;
    }
    const size_t close = compacted.find(kCloseMark);
    if (close == std::string_view::npos) return std::nullopt;
    uint32_t count = 0;
    const auto [end, error] =
        std::from_chars(compacted.begin() + close + kCloseMark.size(), compacted.end(), count);
    if (error != std::errc() || text.size() + count * close > kMostBytes) return std::nullopt;
    for (; count > 0; --count) text += compacted.substr(0, close);
    compacted = {end, compacted.end()};
  }
  return text += compacted;
}

}  // namespace selfuzz::gen::shrink
