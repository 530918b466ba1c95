#include "model/regex/regex.h"

#include <algorithm>

#include "model/limits.h"
#include "model/regex/ambiguity.h"
#include "model/regex/automaton.h"
#include "model/regex/loops.h"
#include "model/regex/matcher.h"

namespace selfuzz::model::regex {

std::expected<Regex, Refusal> Regex::compile(std::u32string_view pattern, bool ignore_case,
                                             Steps& steps) {
  // Parsing a letter and analysing an edge both allocate, which a step of matching does not.
  constexpr uint64_t kCompileWeight = 16;
  Regex regex;
  regex.is_ascii_ = std::ranges::all_of(pattern, [](char32_t letter) { return letter < 0x80; });
  steps.used += kCompileWeight * std::min<size_t>(pattern.size(), kMaxRegexPattern);
  auto tree = parse(pattern, ignore_case && regex.is_ascii_);
  if (!tree) return std::unexpected(tree.error());
  if (const auto refusal = check_loops(*tree)) return std::unexpected(*refusal);
  regex.automaton_ = std::make_shared<Automaton>(*tree);
  uint64_t analysis = 0;
  const auto refusal = check_ambiguity(std::move(*tree), analysis);
  steps.used += kCompileWeight * analysis;
  if (refusal) return std::unexpected(*refusal);
  return regex;
}

size_t Regex::capture_count() const { return automaton_->span_slots.size() - 1; }

std::optional<Match> Regex::search(std::u32string_view subject, size_t from, Steps& steps) const {
  return find_match(*automaton_, subject, from, steps);
}

}  // namespace selfuzz::model::regex
