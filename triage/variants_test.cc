#include "triage/variants.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace selfuzz::triage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

corpus::Finding record_needing(const std::string& id, std::vector<std::string> needs,
                               std::string symptom = "wrong value", std::string host = "cpp") {
  return {.id = id,
          .program = "program " + id,
          .witnesses = {std::move(host)},
          .symptom = std::move(symptom),
          .needs = std::move(needs),
          .reduced = true};
}

TEST(Variants, AFaultThatAnyOperatorShowsCoversItsOtherObserversInAnyOrder) {
  std::vector findings = {record_needing("a", {"JOIN", "inner write"}),
                          record_needing("b", {"!=|%|*|+|-|/|<|==", "inner write"}, "wrong error"),
                          record_needing("c", {"index", "inner write"})};
  do {
    EXPECT_THAT(find_variants(findings), ElementsAre(Pair("a", "b"), Pair("c", "b")));
  } while (std::ranges::next_permutation(findings, {}, &corpus::Finding::id).found);
  const auto folded = fold_variants(findings, find_variants(findings));
  ASSERT_EQ(folded.size(), 1);
  EXPECT_THAT(folded[0].evidence,
              ElementsAre(Pair("variant a", "program a"), Pair("variant c", "program c")));
}

TEST(Variants, WhatIsLeftInAnUnreducedProgramOrABlowUpDoesNotSetItApart) {
  std::vector findings = {record_needing("a", {"FIND", "large"}),
                          record_needing("b", {"CRC32", "FIND", "TRUNC", "large"})};
  EXPECT_THAT(find_variants(findings), IsEmpty());
  findings[1].reduced = false;
  EXPECT_THAT(find_variants(findings), ElementsAre(Pair("b", "a")));
  findings[1].reduced = true;
  for (corpus::Finding& finding : findings) finding.symptom = "blow-up";
  EXPECT_THAT(find_variants(findings), ElementsAre(Pair("b", "a")));
}

TEST(Variants, KeepsApartWhatMayBeAnotherFault) {
  const auto variants_beside = [](corpus::Finding general, corpus::Finding other) {
    return find_variants(std::vector{std::move(general), std::move(other)});
  };
  const auto walk = record_needing("a", {"FILTER|MAP", "inner write"});
  EXPECT_THAT(variants_beside(walk, record_needing("b", {"MAP", "inner write", "key binder"})),
              ElementsAre(Pair("b", "a")));
  EXPECT_THAT(
      variants_beside(walk, record_needing("b", {"MAP", "inner write"}, "wrong value", "js")),
      IsEmpty());
  EXPECT_THAT(variants_beside(walk, record_needing("b", {"FILTER", "LINK", "inner write"})),
              IsEmpty());
  EXPECT_THAT(variants_beside(record_needing("a", {"FILTER", "LINK", "keyed join"}),
                              record_needing("b", {"FILTER", "LINK", "keyed join", "two joins"})),
              IsEmpty());
  EXPECT_THAT(variants_beside(record_needing("a", {"!=|%|*|+|-|/|<|==", "non-ASCII"}),
                              record_needing("b", {"TRIM", "non-ASCII"})),
              IsEmpty());
  auto mended = walk;
  mended.standing = corpus::Standing::fixed;
  EXPECT_THAT(variants_beside(mended, record_needing("b", {"MAP", "inner write", "key binder"})),
              IsEmpty());
}

}  // namespace
}  // namespace selfuzz::triage
