#include "sql/signature.h"

#include <fmt/core.h>

#include "sql/constructs.h"
#include "sql/shapes.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

std::string symptom_of(const Culprit& culprit) {
  const Mismatch& mismatch = culprit.mismatch;
  if (mismatch.rejection) return "rejected with " + mismatch.rejection->code;
  if (mismatch.gap == Gap::scale || mismatch.gap == Gap::rounding) return "inexact";
  // Wrapped in IS TRUE, a NULL that spreads is FALSE.
  const bool null_spread = mismatch.gap == Gap::value && culprit.operands.null;
  return std::string(name_of(null_spread ? Gap::null : mismatch.gap));
}

std::string site_of(const Culprit& culprit) {
  // The planner works on a whole pipeline, so no one step is to blame.
  if (culprit.mismatch.in_plan) return " in a plan";
  const model::Node& focus = culprit.focus;
  const bool later_step = is_pipeline(focus) && !is_table(focus) && !is_table(focus.children[0]);
  return " at " + construct_of(focus) +
         (later_step && !culprit.mismatch.rejection ? " after other steps" : "");
}

}  // namespace

std::string signature_of(const Culprit& culprit) {
  if (!culprit.mismatch.only_hosts.empty()) return "a plan that the hosts finish differently";
  if (const std::string_view shape = shape_of(culprit); !shape.empty()) return std::string(shape);
  const Mismatch& mismatch = culprit.mismatch;
  const std::string symptom = symptom_of(culprit);
  std::string signature = symptom;
  // A value that the server cannot hold is refused wherever it turns up.
  if (!mismatch.rejection || !mismatch.rejection->about_data) signature += site_of(culprit);
  // These symptoms tell a cause by themselves. The others say only that a map's entry is wrong.
  if (symptom != "null" && symptom != "spaces" && symptom != "order") {
    const bool mysql_family = culprit.dialect >= Dialect::mariadb;
    signature +=
        fmt::format(" on {}", mysql_family ? "mariadb or mysql" : name_of(culprit.dialect));
  }
  if (mismatch.only_prepared) signature += ", only when prepared";
  return signature;
}

}  // namespace selfuzz::sql
