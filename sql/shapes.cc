#include "sql/shapes.h"

#include "model/text.h"
#include "sql/cells.h"
#include "sql/constructs.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

using model::Node;
using model::NodeKind;

bool reads_column(const Node& tree, std::string_view name) {
  return holds_any(tree, [&](const Node& node) {
    return is_variable(node, {model::ascii_upper(name)}) ||
           (node.kind == NodeKind::index && node.children[1].text == name);
  });
}

bool reads_guarded_column(const Node& tree) { return reads_column(tree, "g"); }

bool aggregates_outer_columns(const Node& node) {
  if (!is_call(node, {"SUM", "COUNT"})) return false;
  const Node& binding = is_call(node, {"COUNT"}) ? node.children[0] : node;
  if (!names_binder(binding)) return false;
  const auto reads_element = [&](const Node& each) {
    return each.kind == NodeKind::index &&
           is_variable(each.children[0], {binding.children[1].text});
  };
  const bool over_rows = holds_any(binding.children[0], [](const Node& each) {
    return is_table(each) || is_variable(each, {"ITEMS"});
  });
  return over_rows && !holds_any(node, reads_element);
}

bool is_rejected_with(const Culprit& culprit, Names codes) {
  return culprit.mismatch.rejection &&
         std::ranges::count(codes, culprit.mismatch.rejection->code) > 0;
}

bool is_misplaced_aggregate(const Culprit& culprit) {
  const Gap gap = culprit.mismatch.gap;
  // Whatever it reads, a subquery that gives many rows or takes many away has lost its aggregate.
  // So has one whose outer query is refused for want of a GROUP BY.
  const bool wrong_count =
      gap == Gap::rows || is_rejected_with(culprit, {"1242", "21000", "42803"});
  if (wrong_count && is_call(culprit.program, {"SUM", "COUNT"})) return true;
  return gap != Gap::scale && gap != Gap::rounding &&
         holds_any(culprit.focus, aggregates_outer_columns);
}

bool is_subquery(const Node& node) {
  return names_binder(node) && is_table(node.children[0]) && !node.piped;
}

bool counts_element(const Node& node) {
  return is_call(node, {"COUNT"}) && is_variable(node.children[0], {"_"});
}

bool has_bucket(const Node& tree) {
  return holds_any(tree, [](const Node& step) { return is_call(step, {"BUCKET"}); });
}

bool aggregates_group_in_subquery(const Culprit& culprit) {
  // A later FILTER becomes HAVING, where each projected field is an aggregate again.
  if (culprit.mismatch.rejection && has_bucket(culprit.program) &&
      holds_any(culprit.focus, is_subquery))
    return true;
  // The key is read as its MIN.
  const auto is_key = [](const Node& node) { return is_variable(node, {"_K"}); };
  return has_bucket(culprit.program) && holds_any(culprit.focus, [&](const Node& node) {
           return names_binder(node) && (holds_any(node.children.back(), counts_element) ||
                                         (holds_any(node, is_key) && holds_any(node, is_table)));
         });
}

bool counts_row(const Culprit& culprit) {
  return counts_element(culprit.focus) && culprit.mismatch.gap == Gap::value;
}

bool reads_joined_table_again(const Culprit& culprit) {
  return holds_any(culprit.program, is_join) && holds_any(culprit.focus, is_subquery);
}

bool joins_helper(const Culprit& culprit) {
  return culprit.program.kind == NodeKind::sequence && culprit.mismatch.in_plan &&
         holds_any(culprit.program, is_join);
}

bool holds_nul(const Culprit& culprit) { return culprit.operands.nul_character; }

bool is_extremum_of_one(const Culprit& culprit) {
  return culprit.dialect == Dialect::sqlite && holds_any(culprit.focus, [](const Node& node) {
           return is_call(node, {"MIN", "MAX"}) && node.children.size() == 1;
         });
}

bool is_sort_by_constant(const Culprit& culprit) {
  // A planner may fold a key that reads the row into a constant.
  for (const char* start : {"-", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "TRUE", "FALSE"})
    if (culprit.mismatch.sql.contains(std::string("ORDER BY ") + start)) return true;
  return holds_any(culprit.program, [](const Node& step) {
    const auto reads_row = [](const Node& node) { return is_variable(node, {"_", "_K"}); };
    return is_call(step, {"SORT_BY", "TOP_BY"}) && !holds_any(step.children[1], reads_row);
  });
}

bool is_group_by_truth(const Culprit& culprit) {
  const std::string& sql = culprit.mismatch.sql;
  return culprit.mismatch.rejection &&
         (sql.contains("GROUP BY TRUE") || sql.contains("GROUP BY FALSE"));
}

bool is_page(const Node& step) {
  return is_call(step, {"TOP", "TOP_DESC", "TOP_BY"}) ||
         (is_call(step, {"TAKE", "DROP"}) && holds_any(step, is_sort));
}

bool reorders_page(const Node& step) {
  const bool reorders = is_sort(step) || is_join(step) || is_call(step, {"BUCKET"});
  return reorders && holds_any(step.children[0], is_page);
}

bool follows_sorted_page(const Culprit& culprit) {
  return !culprit.mismatch.rejection && culprit.mismatch.gap >= Gap::null &&
         holds_any(culprit.program, reorders_page);
}

bool sorts_null_last(const Culprit& culprit) {
  return culprit.dialect == Dialect::postgresql && is_sort(culprit.focus) &&
         !culprit.mismatch.rejection && culprit.operands.null;
}

// In a plan too, which folds a negative number into one that is then quoted.
bool sorts_quoted_branch(const Culprit& culprit) {
  const auto is_choice = [](const Node& node) { return construct_of(node) == "choice"; };
  return culprit.dialect == Dialect::sqlite && is_sort(culprit.focus) &&
         culprit.mismatch.gap == Gap::order && holds_any(culprit.focus, is_choice);
}

bool sorts_guarded_column(const Culprit& culprit) {
  return is_sort(culprit.focus) && reads_guarded_column(culprit.program);
}

bool sums_guarded_column(const Culprit& culprit) {
  return is_call(culprit.focus, {"SUM"}) && reads_guarded_column(culprit.program);
}

bool groups_by_guarded_column(const Culprit& culprit) {
  return culprit.mismatch.rejection && holds_any(culprit.program, [](const Node& step) {
           return is_call(step, {"BUCKET"}) && reads_guarded_column(step.children[1]);
         });
}

bool chooses_guarded_column(const Culprit& culprit) {
  return holds_any(culprit.focus, [](const Node& node) {
    return construct_of(node) == "choice" && reads_guarded_column(node);
  });
}

bool coalesces_blank_number(const Culprit& culprit) {
  const auto is_it = [](const Node& node) { return node.op == model::Op::coalesce_blank; };
  if (is_it(culprit.focus)) return culprit.mismatch.gap <= Gap::kind;
  return std::ranges::any_of(culprit.focus.children, is_it);
}

bool reads_quoted_number(const Culprit& culprit) {
  const auto is_quoted = [](const Node& node) { return node.kind == NodeKind::text; };
  const auto computes_with_one = [&](const Node& node) {
    return reads_numbers(node) && std::ranges::any_of(node.children, is_quoted);
  };
  return culprit.dialect != Dialect::sqlite &&
         (culprit.mismatch.gap == Gap::scale || culprit.mismatch.gap == Gap::rounding) &&
         holds_any(culprit.focus, computes_with_one);
}

bool chooses_projected_field(const Culprit& culprit) {
  return culprit.mismatch.rejection && construct_of(culprit.focus) == "choice" &&
         is_pipeline(culprit.program) &&
         holds_any(culprit.program.children[0],
                   [](const Node& step) { return is_call(step, {"MAP"}); });
}

bool compares_bytes_with_unknown(const Culprit& culprit) {
  return culprit.dialect == Dialect::postgresql &&
         construct_of(culprit.focus) == "text comparison" && culprit.operands.bytes &&
         (reads_column(culprit.focus, "x") || reads_column(culprit.focus, "h"));
}

bool joins_bytes_to_text(const Culprit& culprit) {
  // With no rows, only what the server makes of the result shows it.
  const auto joins_bytes = [](const Node& node) {
    return node.op == model::Op::concatenate && reads_column(node, "y");
  };
  if (is_rejected_with(culprit, {"42883"}) && holds_any(culprit.focus, joins_bytes)) return true;
  return culprit.dialect != Dialect::sqlite && culprit.focus.op == model::Op::concatenate &&
         culprit.operands.bytes && (culprit.operands.numeral || culprit.operands.word);
}

bool joins_blobs(const Culprit& culprit) {
  return culprit.dialect == Dialect::sqlite && culprit.focus.op == model::Op::concatenate &&
         culprit.operands.bytes;
}

bool has_wide_count(const Culprit& culprit) {
  return is_call(culprit.focus, {"LEFT", "RIGHT", "SUBSTR"}) &&
         (culprit.operands.whole_digits >= 10 || is_rejected_with(culprit, {"22003"}));
}

bool binds_group_key_twice(const Culprit& culprit) {
  return culprit.mismatch.rejection && culprit.mismatch.only_prepared &&
         has_bucket(culprit.program);
}

bool on_mysql_computes_with(const Culprit& culprit, Names constructs) {
  const auto is_one = [&](const Node& node) {
    return std::ranges::count(constructs, construct_of(node)) > 0;
  };
  return culprit.dialect == Dialect::mysql && !culprit.mismatch.rejection &&
         (reads_numbers(culprit.focus) || is_call(culprit.focus, {"CANON", "SUM"})) &&
         std::ranges::any_of(culprit.focus.children, is_one);
}

bool computes_with_regex_result(const Culprit& culprit) {
  return on_mysql_computes_with(culprit, {"CANON", "trimming"});
}

bool computes_with_choice(const Culprit& culprit) {
  return culprit.mismatch.gap == Gap::scale && on_mysql_computes_with(culprit, {"choice"});
}

bool compares_boolean_with_text(const Culprit& culprit) {
  const Operands& operands = culprit.operands;
  return construct_of(culprit.focus) == "identity" && !operands.null && operands.boolean &&
         (operands.numeral || operands.word);
}

bool compares_sargable_column(const Culprit& culprit) {
  return culprit.dialect == Dialect::sqlite && culprit.mismatch.gap == Gap::value &&
         holds_any(culprit.focus, [](const Node& node) {
           return node.op == model::Op::text_equal && reads_column(node, "w");
         });
}

bool reads_replacement_character(const Culprit& culprit) {
  return is_call(culprit.focus, {"CODE"}) && culprit.mismatch.in_database.contains("65533");
}

// A plan folds constants, and with them goes the caveat that would have covered the sum.
bool sums_floats(const Culprit& culprit) {
  const Gap gap = culprit.mismatch.gap;
  return culprit.dialect == Dialect::sqlite && (gap == Gap::scale || gap == Gap::rounding) &&
         holds_any(culprit.focus, [](const Node& node) { return is_call(node, {"SUM"}); });
}

// A collation makes more texts equal, so it can only make FIND find more.
bool finds_by_collation(const Culprit& culprit) {
  return culprit.dialect >= Dialect::mariadb && is_call(culprit.focus, {"FIND"}) &&
         culprit.mismatch.gap == Gap::value && culprit.mismatch.in_database != R"(t"0")";
}

struct Shape {
  std::string_view name;
  bool (*fits)(const Culprit& culprit);
};

// The first that fits names the fault.
constexpr Shape kShapes[] = {
    {"join of a helper in a plan", joins_helper},
    {"MIN or MAX of one argument", is_extremum_of_one},
    {"aggregate that reads no column of its own rows", is_misplaced_aggregate},
    {"group's COUNT inside a subquery", aggregates_group_in_subquery},
    {"COUNT of a row", counts_row},
    {"subquery over a table that is joined", reads_joined_table_again},
    {"text that holds NUL", holds_nul},
    {"sort by a constant", is_sort_by_constant},
    {"group by a constant boolean", is_group_by_truth},
    {"reordering after a sorted page", follows_sorted_page},
    {"sort of NULL", sorts_null_last},
    {"sort of a guarded column", sorts_guarded_column},
    {"choice of a guarded column", chooses_guarded_column},
    {"SUM of a guarded column", sums_guarded_column},
    {"group by a guarded column", groups_by_guarded_column},
    {"??? of a number", coalesces_blank_number},
    {"quoted number in arithmetic", reads_quoted_number},
    {"& of bytes and text", joins_bytes_to_text},
    {"& of bytes on sqlite", joins_blobs},
    {"length or position past 32 bits", has_wide_count},
    {"inexact at SUM on sqlite", sums_floats},
    {"order at sort", sorts_quoted_branch},
    // These are narrow, so that knowing them hides no other fault of the same entry of the map.
    {"$== of a sargable column on sqlite", compares_sargable_column},
    {"FIND under a collation", finds_by_collation},
    {"CODE gives U+FFFD", reads_replacement_character},
    {"identity of a boolean and text", compares_boolean_with_text},
    {"group key that is bound twice", binds_group_key_twice},
    {"arithmetic on a regex result on mysql", computes_with_regex_result},
    {"arithmetic on a choice on mysql", computes_with_choice},
    {"choice of a projected field", chooses_projected_field},
    {"comparison of bytes and an UNKNOWN column", compares_bytes_with_unknown},
};

bool is_filter(const Node& node) { return is_call(node, {"FILTER"}); }

bool filters_list(const Node& node) {
  return is_filter(node) && node.children[0].kind == NodeKind::list;
}

bool filters_again_by_number(const Node& step) {
  if (!is_filter(step) || !holds_any(step.children[0], is_filter)) return false;
  const Node& predicate = step.children.back();
  return reads_numbers(predicate) && construct_of(predicate) != "numeric comparison";
}

bool may_fold(const Node& predicate) {
  if (predicate.op == model::Op::logical_or) return may_fold(predicate.children[0]);
  return !holds_any(predicate, [](const Node& node) { return node.kind == NodeKind::variable; });
}

bool sums_quoted_number(const Node& node) {
  return is_call(node, {"SUM"}) && is_variable(node.children[0], {"_"}) &&
         holds_any(node, [](const Node& each) {
           return each.kind == NodeKind::text && is_numeral(each.text);
         });
}

bool filters_again_after_constant(const Node& step) {
  return is_filter(step) && holds_any(step.children[0], [&](const Node& earlier) {
           return is_filter(earlier) && may_fold(earlier.children.back());
         });
}

}  // namespace

std::string_view planner_shape_of(const Node& program) {
  if (holds_any(program, filters_list)) return "FILTER of a list";
  if (holds_any(program, reorders_page)) return "reordering after a sorted page";
  if (holds_any(program, filters_again_by_number)) return "second FILTER by a number";
  if (holds_any(program, filters_again_after_constant)) return "second FILTER after a constant one";
  if (holds_any(program, sums_quoted_number)) return "group's SUM of a quoted number";
  return {};
}

std::string_view shape_of(const Culprit& culprit) {
  for (const Shape& shape : kShapes)
    if (shape.fits(culprit)) return shape.name;
  return {};
}

}  // namespace selfuzz::sql
