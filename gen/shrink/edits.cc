#include <algorithm>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"
#include "model/operators.h"
#include "model/printer.h"

namespace selfuzz::gen::shrink {
namespace {

// The loosest level that can stand in a site's place without parentheses.
int room_at(const Subject& subject, const Site& site) {
  if (!site.parent) return kSequenceLevel;
  const model::Node& parent = *subject.sites()[*site.parent].node;
  return slot_level(parent, site.node - parent.children.data());
}

}  // namespace

std::vector<const Site*> editable_sites(const Subject& subject) {
  constexpr size_t kMostSites = 300;
  std::vector<const Site*> sites;
  for (const Site& site : subject.sites()) {
    if (site.editable) sites.push_back(&site);
  }
  if (sites.size() > kMostSites) {
    sort_by(sites, [](const Site* site) { return -int64_t{site->span.size()}; });
    sites.resize(kMostSites);
  }
  return sites;
}

Splice replace(const Subject& subject, const Site& site, const Expression& replacement) {
  return {site.span, replacement.at(room_at(subject, site))};
}

Step hoist(const Subject& subject, const Site& site, const Site& descendant,
           std::string_view before, std::string_view after) {
  const int room = before.empty() ? room_at(subject, site) : kAssignmentLevel;
  const bool bare = written_level(*descendant.node) <= room;
  return {{{{site.span.begin, descendant.span.begin}, std::string(before) + (bare ? "" : "(")},
           {{descendant.span.end, site.span.end}, (bare ? "" : ")") + std::string(after)}}};
}

Expression expression_of(const Subject& subject, const Site& site) {
  return {std::string(subject.text(site)), written_level(*site.node)};
}

std::string spelled(std::string_view text) {
  const auto is_special = [](uint8_t byte) { return byte < ' ' || byte == '\'' || byte == 0x7F; };
  const bool raw = text.find_first_of("\\{}\"") != std::string_view::npos &&
                   std::ranges::none_of(text, is_special);
  return raw ? '\'' + std::string(text) + '\'' : model::quote(text);
}

std::optional<Expression> literal_of(const Site& site) {
  if (!site.value_is_whole) return std::nullopt;
  const auto text = model::literal(*site.value);
  return text ? std::optional(Expression{*text}) : std::nullopt;
}

std::string_view construct_of(const model::Node& node) {
  if (node.kind == model::NodeKind::call) return node.text;
  if (node.kind == model::NodeKind::unary && node.op == model::Op::negate) return "unary -";
  return node.op == model::Op::none ? "" : model::describe(node.op).spelling;
}

std::vector<model::Span> ranges_to_delete(size_t count) {
  constexpr size_t kMostRanges = 256;
  std::vector<model::Span> ranges;
  const auto total = static_cast<uint32_t>(count);
  for (uint32_t size = (total + 1) / 2; size > 0 && ranges.size() < kMostRanges;
       size = size == 1 ? 0 : (size + 1) / 2) {
    // Pairs are tried at every offset: keys go with values, and conditions with results.
    for (uint32_t begin = 0; begin < total; begin += size == 2 ? 1 : size) {
      ranges.push_back({begin, std::min(total, begin + size)});
    }
  }
  return ranges;
}

std::vector<uint32_t> character_starts(std::string_view text) {
  std::vector<uint32_t> starts;
  for (uint32_t at = 0; at < text.size(); ++at) {
    if (at == 0 || !model::is_continuation_byte(text[at])) starts.push_back(at);
  }
  starts.push_back(text.size());
  return starts;
}

}  // namespace selfuzz::gen::shrink
