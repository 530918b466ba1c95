// One fault can leave several minimal programs, each with a record. These are told as one finding.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "corpus/finding.h"

namespace selfuzz::triage {

using Variants = std::map<std::string, std::string>;

// For each finding that another one covers (see Cause::covers), by id: that other one's id. It does
// not depend on their order. What is fixed or has returned stands alone.
Variants find_variants(std::span<const corpus::Finding> findings);

// Adds a variant's id and program to a finding's evidence.
void list_variant(corpus::Finding& principal, const corpus::Finding& variant);

// Drops each variant, and lists it in the finding that covers it.
std::vector<corpus::Finding> fold_variants(std::vector<corpus::Finding> findings,
                                           const Variants& variants);

}  // namespace selfuzz::triage
