#include "fuzz/feedback.h"

#include <algorithm>
#include <bit>
#include <cstring>

// The linker's bounds of the instrumented model's counters. Null with the plain model.
extern "C" uint8_t model_counters_begin[] __asm__("__start___sancov_cntrs") __attribute__((weak));
extern "C" uint8_t model_counters_end[] __asm__("__stop___sancov_cntrs") __attribute__((weak));

namespace selfuzz::fuzz {
namespace {

// libFuzzer clears and scans these on every run, so their size is paid for each program.
constexpr uint32_t kFeatureCounters = 1 << 15;
constexpr uint32_t kHostCounters = 1 << 15;
constexpr uint32_t kEdgePoints = kCoverageSpace - kFeatureCounters - kHostCounters;

alignas(64) __attribute__((section("__libfuzzer_extra_counters"),
                           used)) uint8_t extra_counters[kFeatureCounters + kHostCounters];

void add_edges(std::span<uint8_t> counters, std::vector<uint32_t>& points) {
  for (size_t word = 0; word < counters.size(); word += sizeof(uint64_t)) {
    const size_t end = std::min(word + sizeof(uint64_t), counters.size());
    uint64_t any = 1;
    if (end - word == sizeof any) std::memcpy(&any, &counters[word], sizeof any);
    for (size_t at = word; any != 0 && at < end; ++at) {
      if (counters[at] == 0) continue;
      // Once, or more: finer counts mostly measure a program's length, and fill the corpus with
      // long ones.
      counters[at] = std::min<uint8_t>(counters[at], 2);
      points.push_back((2 * at + counters[at] - 1) % kEdgePoints);
    }
  }
}

}  // namespace

model::Opinion Feedback::measure(std::string_view program, uint64_t budget) {
  const std::span<uint8_t> counters(model_counters_begin, model_counters_end);
  // Tables built on first use would otherwise count for whichever program came first.
  [[maybe_unused]] static const auto warmed =
      model::opinion_of(R"(RMATCH('\d\w\s', CRC32(1 / 3), "i"))");
  recorder_.clear();
  coverage_.clear();
  std::ranges::fill(counters, 0);
  model::Opinion opinion = model::opinion_of(program, budget, &recorder_);
  recorder_.finish(opinion.line ? std::string_view(*opinion.line) : "");
  add_edges(counters, coverage_);
  for (const uint32_t feature : recorder_.coarse()) {
    extra_counters[feature % kFeatureCounters] = 1;
    coverage_.push_back(kEdgePoints + feature % kFeatureCounters);
  }
  return opinion;
}

void Feedback::add_host_points(std::span<const uint32_t> points) {
  for (const uint32_t point : points) {
    coverage_.push_back(point);
    extra_counters[point - kEdgePoints] = 1;
  }
}

std::vector<uint32_t> host_points(const harness::Answers& answers) {
  std::vector<uint32_t> points;
  for (uint32_t host = 0; host < answers.size(); ++host) {
    for (const uint32_t feature : answers[host].new_coverage) {
      const uint32_t mixed = (feature + (host << 24)) * 0x9e3779b1U;
      points.push_back(kEdgePoints + kFeatureCounters +
                       (mixed >> (32 - std::countr_zero(kHostCounters))));
    }
  }
  return points;
}

size_t CoverageMap::add(std::span<const uint32_t> points) {
  const size_t before = size_;
  for (const uint32_t point : points) {
    size_ += reached_[point] ? 0 : 1;
    reached_[point] = true;
  }
  return size_ - before;
}

}  // namespace selfuzz::fuzz
