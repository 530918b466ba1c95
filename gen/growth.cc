#include "gen/growth.h"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "gen/expression.h"
#include "gen/shrink/runs.h"
#include "model/parser.h"

namespace selfuzz::gen {
namespace {

constexpr uint64_t kFactor = 3;
constexpr uint32_t kUnitsAdded = 3;
// Between these, a number is likely to be a size.
constexpr uint64_t kLeastSize = 200, kMostSize = 10'000'000;
constexpr size_t kMostBytes = 1 << 20;

std::string with_longer_runs(std::string_view program, const std::vector<shrink::Run>& runs) {
  const shrink::Run lead = std::ranges::min(runs, {}, &shrink::Run::count);
  const size_t added = lead.count < kExponentialUnits ? kUnitsAdded : (kFactor - 1) * lead.count;
  std::string text(program);
  for (const shrink::Run& run : std::views::reverse(runs))
    text.insert(run.begin, repeated(run.unit(program), added * units_in_step(lead, run)));
  return text;
}

std::string with_larger_numbers(std::string_view program) {
  std::string text(program);
  const std::vector<model::Span> tokens = model::rough_tokens(program);
  for (const model::Span span : std::views::reverse(tokens)) {
    const std::string_view token = span.in(program);
    uint64_t number = 0;
    const bool is_whole = std::from_chars(token.begin(), token.end(), number).ptr == token.end();
    if (is_whole && number >= kLeastSize && number <= kMostSize)
      text.replace(span.begin, span.size(), std::to_string(kFactor * number));
  }
  return text;
}

}  // namespace

std::optional<std::string> grown(std::string_view program) {
  const std::vector<shrink::Run> runs = shrink::find_runs(program);
  std::string text = runs.empty() ? with_larger_numbers(program) : with_longer_runs(program, runs);
  if (text == program || text.size() > kMostBytes) return std::nullopt;
  return text;
}

}  // namespace selfuzz::gen
