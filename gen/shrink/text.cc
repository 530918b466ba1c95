// Steps inside text literals and patterns, and on the raw tokens and characters of a program.
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <set>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"
#include "model/parser.h"

namespace selfuzz::gen::shrink {
namespace {

using Texts = std::vector<std::string>;

// Past this many pieces, only the coarse steps are worth their number.
constexpr size_t kFewPieces = 24;

// Coarse ranges, and for few pieces every short range too.
std::vector<model::Span> ranges_within(size_t pieces) {
  std::vector<model::Span> ranges = ranges_to_delete(pieces);
  for (uint32_t size = 6; size > 1 && pieces <= kFewPieces; --size) {
    for (uint32_t begin = 0; begin + size <= pieces; ++begin)
      ranges.push_back({begin, begin + size});
  }
  sort_by(ranges, [](model::Span range) { return -int64_t{range.size()}; });
  return ranges;
}

std::string with(std::string text, size_t begin, size_t end, std::string_view replacement) {
  return text.replace(begin, end - begin, replacement);
}

// Each opening bracket with its closing one, as the span from the first to past the second.
std::vector<model::Span> bracket_pairs(std::string_view text) {
  std::vector<model::Span> pairs;
  std::vector<uint32_t> open;
  for (uint32_t at = 0; at < text.size() && pairs.size() < 4 * kFewPieces; ++at) {
    const size_t closer = std::string_view(")]}").find(text[at]);
    if (text[at] == '\\') {
      ++at;
    } else if (std::string_view("([{").contains(text[at])) {
      open.push_back(at);
    } else if (closer < 3) {
      const auto opens_it = [&](uint32_t opener) { return text[opener] == "([{"[closer]; };
      const auto opener = std::find_if(open.rbegin(), open.rend(), opens_it);
      if (opener == open.rend()) continue;
      pairs.push_back({*opener, at + 1});
      open.erase(std::prev(opener.base()), open.end());
    }
  }
  return pairs;
}

void add_simpler_patterns(const std::string& pattern, Texts& texts) {
  for (const auto [begin, end] : bracket_pairs(pattern)) {
    const size_t head = pattern.compare(begin, 3, "(?:") == 0 && end - begin > 3 ? 3 : 1;
    const std::string inside = pattern.substr(begin + head, end - begin - head - 1);
    const Texts plainer =
        pattern[begin] == '{' ? Texts{"", "+", "*", "?"} : Texts{"", "a", ".", inside};
    if (pattern[begin] == '(') texts.push_back(inside);
    for (const std::string& plain : plainer) texts.push_back(with(pattern, begin, end, plain));
  }
  for (size_t at = 0; at < pattern.size() && pattern.size() <= 2 * kFewPieces; ++at) {
    if (pattern[at] == '*' || pattern[at] == '?') texts.push_back(with(pattern, at, at + 1, "+"));
    if (pattern[at] != '\\' || at + 1 == pattern.size() || pattern[at + 1] < 0) continue;
    for (const char* plain : {"a", "1", "."}) texts.push_back(with(pattern, at, at + 2, plain));
  }
}

Texts simpler_texts(const std::string& text, bool is_pattern) {
  Texts texts;
  if (is_pattern) add_simpler_patterns(text, texts);
  const std::vector<uint32_t> starts = character_starts(text);
  const size_t count = starts.size() - 1;
  for (const auto [first, end] : is_pattern ? ranges_within(count) : ranges_to_delete(count)) {
    texts.push_back(with(text, starts[first], starts[end], ""));
  }
  for (size_t at = 0; at < count && count <= kFewPieces; ++at) {
    texts.push_back(with(text, starts[at], starts[at + 1], "a"));
    if (starts[at + 1] - starts[at] > 2)
      texts.push_back(with(text, starts[at], starts[at + 1], "é"));
  }
  return texts;
}

// A pattern and its subject, or a needle and its haystack, may only change together.
void add_shared_characters(const std::vector<const Site*>& literals, Steps& steps) {
  std::map<std::string_view, size_t> uses;
  for (const Site* literal : literals) {
    const std::string_view text = literal->node->text;
    const std::vector<uint32_t> starts =
        character_starts(text.substr(0, text.size() > 64 ? 0 : 64));
    for (size_t at = 0; at + 1 < starts.size(); ++at) {
      ++uses[text.substr(starts[at], starts[at + 1] - starts[at])];
    }
  }
  for (const auto& [character, count] : uses) {
    for (const char* plain : {"", "a", "b"}) {
      if (count < 2) break;
      Step& step = steps.emplace_back();
      for (const Site* literal : literals) {
        step.splices.push_back({literal->span, spelled(boost::replace_all_copy(literal->node->text,
                                                                               character, plain))});
      }
    }
  }
}

void add_raw_steps(std::string_view program, model::Span part, Steps& steps) {
  const std::string_view source = part.in(program);
  const auto offer = [&](uint32_t begin, uint32_t end, const char* text) {
    steps.push_back({{{{part.begin + begin, part.begin + end}, text}}});
  };
  const std::vector<model::Span> tokens = model::rough_tokens(source);
  for (const auto [first, end] : ranges_within(tokens.size())) {
    offer(tokens[first].begin, end < tokens.size() ? tokens[end].begin : part.size(), "");
  }
  for (const auto [begin, end] : bracket_pairs(source)) {
    offer(0, begin + 1, "");
    steps.back().splices.push_back({{part.begin + end - 1, part.end}, ""});
    offer(begin, end, "1");
    offer(begin + 1, end - 1, "1");
    offer(begin, begin + 1, "");
    steps.back().splices.push_back({{part.begin + end - 1, part.begin + end}, ""});
  }
  if (tokens.size() > 2 * kFewPieces) return;
  for (const model::Span token : tokens) {
    for (const char* plain : {"1", "A", "+"}) offer(token.begin, token.end, plain);
  }
  const std::vector<uint32_t> starts = character_starts(source);
  for (const auto [first, end] : ranges_within(starts.size() - 1))
    offer(starts[first], starts[end], "");
  for (size_t at = 0; at + 1 < starts.size() && starts.size() <= kFewPieces; ++at) {
    for (const char* plain : {"a", "1"}) offer(starts[at], starts[at + 1], plain);
  }
}

}  // namespace

Steps text_steps(const Subject& subject) {
  std::vector<const Site*> literals;
  for (const Site& site : subject.sites()) {
    if (site.editable && site.node->kind == model::NodeKind::text) literals.push_back(&site);
  }
  literals.resize(std::min(literals.size(), kFewPieces));
  Steps steps;
  for (const Site* literal : literals) {
    const std::string& text = literal->node->text;
    const bool is_pattern = literal->role == model::Role::pattern || !bracket_pairs(text).empty();
    for (const std::string& simpler : simpler_texts(text, is_pattern)) {
      steps.push_back({{{literal->span, spelled(simpler)}}});
    }
  }
  add_shared_characters(literals, steps);
  // The digits of a long number, which no ladder holds.
  for (const Site* site : editable_sites(subject)) {
    const std::string_view digits = subject.text(*site);
    if (site->node->kind != model::NodeKind::number ||
        (digits.size() < 20 && !digits.contains('.')))
      continue;
    for (const auto [first, end] : ranges_to_delete(digits.size())) {
      const model::Span span{site->span.begin + first, site->span.begin + end};
      steps.push_back({{{span, ""}}});
      if (!span.in(subject.program()).contains('.'))
        steps.push_back({{{span, std::string(span.size(), '1')}}});
    }
  }
  return steps;
}

Steps byte_steps(const Subject& subject) {
  Steps steps;
  if (subject.parses() && tidy(subject.program()) == subject.program()) return steps;
  for (const model::Span part : subject.parts()) add_raw_steps(subject.program(), part, steps);
  return steps;
}

}  // namespace selfuzz::gen::shrink
