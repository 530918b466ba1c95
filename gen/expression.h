// Source text that knows how tightly it binds, so that it composes with no needless parentheses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/syntax.h"
#include "model/text.h"

namespace selfuzz::gen {

// Rows of SPEC section 5.
inline constexpr int kPrimaryLevel = 1;
inline constexpr int kAssignmentLevel = 15;
inline constexpr int kListLevel = 16;
inline constexpr int kSequenceLevel = 17;

struct Expression {
  std::string text;
  int level = kPrimaryLevel;

  // The text, in parentheses if it binds more loosely than `limit`.
  std::string at(int limit) const { return level <= limit ? text : "(" + text + ")"; }
};

using Expressions = std::vector<Expression>;

// The level of a node as its source has it, with any parentheses.
int written_level(const model::Node& node);
// The loosest level that can stand in one of a node's slots without parentheses.
int slot_level(const model::Node& parent, size_t slot);

Expression text_literal(std::string_view text);
// Takes an optional minus sign and digits.
Expression number_literal(std::string digits);
Expression number_literal(int64_t number);
// A number where the key reads as one, else a text.
Expression key_literal(std::string_view key);

Expression unary(model::Op op, const Expression& operand);
Expression binary(model::Op op, const Expression& left, const Expression& right);
Expression indexed(const Expression& base, const Expression& key);
Expression call(std::string_view name, const Expressions& arguments);
// `first .> NAME(rest)`.
Expression piped(std::string_view name, const Expressions& arguments);
Expression assignment(const Expression& target, const Expression& value,
                      model::Op op = model::Op::none);
Expression comma_list(const Expressions& items);
Expression sequence(const Expressions& steps);
Expression grouped(const Expression& inner);

using model::repeated;

}  // namespace selfuzz::gen
