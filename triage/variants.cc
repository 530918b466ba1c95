#include "triage/variants.h"

#include <algorithm>

#include "triage/cause.h"

namespace selfuzz::triage {
namespace {

struct Contender {
  const corpus::Finding* finding;
  Cause cause;
};

// Those that need least, and that most constructs can show, come first.
auto generality(const Contender& contender) {
  int64_t alternatives = 0;
  for (const Need& need : contender.cause.needs) alternatives += std::ssize(need);
  return std::tuple(contender.cause.needs.size(), -alternatives, contender.finding->id);
}

}  // namespace

Variants find_variants(std::span<const corpus::Finding> findings) {
  using corpus::Standing;
  std::vector<Contender> contenders;
  for (const corpus::Finding& finding : findings) {
    if (finding.standing == Standing::fixed || finding.standing == Standing::returned) continue;
    contenders.push_back({&finding, Cause::of(finding)});
  }
  std::ranges::sort(contenders, {}, generality);
  std::vector<const Contender*> principals;
  Variants variants;
  for (const Contender& contender : contenders) {
    // A known finding's needs are those of its entry, however little it was reduced.
    const bool is_reduced =
        contender.finding->reduced || contender.finding->standing == Standing::known;
    const auto principal = std::ranges::find_if(principals, [&](const Contender* other) {
      return fails_run(other->finding->standing) == fails_run(contender.finding->standing) &&
             other->cause.covers(contender.cause, is_reduced);
    });
    if (principal == principals.end()) {
      principals.push_back(&contender);
    } else {
      variants[contender.finding->id] = (*principal)->finding->id;
    }
  }
  return variants;
}

void list_variant(corpus::Finding& principal, const corpus::Finding& variant) {
  principal.evidence.emplace_back("variant " + variant.id, variant.program);
}

std::vector<corpus::Finding> fold_variants(std::vector<corpus::Finding> findings,
                                           const Variants& variants) {
  const auto with_id = [&](const std::string& id) {
    return std::ranges::find(findings, id, &corpus::Finding::id);
  };
  for (const auto& [variant, principal] : variants)
    list_variant(*with_id(principal), *with_id(variant));
  std::erase_if(findings,
                [&](const corpus::Finding& finding) { return variants.contains(finding.id); });
  return findings;
}

}  // namespace selfuzz::triage
