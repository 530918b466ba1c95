// Fuzzes the model's regular expressions in process. An input is a pattern, a newline and a
// subject; an odd length sets the i flag. Each search is checked against a second, set-based
// reading of the tree that shares nothing with the matcher.
#include <utf8.h>

#include <algorithm>
#include <bitset>
#include <string>

#include "fuzz/require.h"
#include "model/regex/regex.h"

namespace selfuzz::model::regex {
namespace {

constexpr size_t kLongestSubject = 63;
constexpr uint64_t kStepLimit = 100'000;
using Offsets = std::bitset<kLongestSubject + 1>;

using fuzz::require;

// Where a match of `term` can end, given where it can start.
Offsets ends_of(const Term& term, std::u32string_view subject, Offsets starts, Steps& steps) {
  Offsets ends;
  if (starts.none() || ++steps.used > steps.limit) return ends;
  switch (term.kind) {
    case Term::Kind::kLetter:
      for (size_t i = 0; i < subject.size(); ++i) {
        ends[i + 1] = starts[i] && term.letters.contains(subject[i]);
      }
      return ends;
    case Term::Kind::kStart:
      return starts & ends.set(0);
    case Term::Kind::kEnd:
      return starts & ends.set(subject.size());
    case Term::Kind::kChoice:
      for (const Term& child : term.children) ends |= ends_of(child, subject, starts, steps);
      return ends;
    case Term::Kind::kRepeat:
      for (uint32_t count = 0; starts.any(); ++count) {
        if (count >= term.min) ends |= starts;
        if (count == term.max) break;
        starts = ends_of(term.children.front(), subject, starts, steps);
      }
      return ends;
    default:
      for (const Term& child : term.children) starts = ends_of(child, subject, starts, steps);
      return starts;
  }
}

void check_search(std::u32string_view pattern, std::u32string_view subject, bool ignore_case) {
  Steps compiling;
  const auto regex = Regex::compile(pattern, ignore_case, compiling);
  if (!regex) return require(regex.error().offset <= pattern.size(), "a refusal is in the pattern");
  const Term tree = *parse(pattern, ignore_case && regex->is_ascii());
  Steps steps{kStepLimit};
  const auto match = regex->search(subject, 0, steps);
  for (size_t start = 0; start <= (match ? match->front().begin : subject.size()); ++start) {
    const Offsets ends = ends_of(tree, subject, Offsets().set(start), steps);
    if (steps.exhausted()) return;
    if (match && start == match->front().begin) {
      require(ends[match->front().end], "the match is one that the pattern allows");
    } else {
      require(ends.none(), "no match starts further left");
    }
  }
  if (!match) return;
  const auto [begin, end] = match->front();
  require(tree.shortest <= end - begin && end - begin <= tree.longest, "the lengths bound a match");
  require(match->size() == regex->capture_count() + 1, "each capture has a span");
  for (const Span span : *match) {
    require(span == Span() || (begin <= span.begin && span.begin <= span.end && span.end <= end),
            "a capture lies inside the match");
  }
}

}  // namespace
}  // namespace selfuzz::model::regex

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace regex = selfuzz::model::regex;
  const std::u32string input =
      utf8::utf8to32(utf8::replace_invalid(std::string(data, data + size)));
  const size_t newline = std::min(input.find('\n'), input.size());
  const std::u32string subject =
      input.substr(std::min(newline + 1, input.size()), regex::kLongestSubject);
  regex::check_search(input.substr(0, newline), subject, size % 2 == 1);
  return 0;
}
