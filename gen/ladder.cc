#include "gen/ladder.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "gen/budget.h"
#include "gen/data.h"
#include "gen/scalars.h"
#include "model/limits.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;

Expression repeat_of(std::string_view unit, const Expression& count) {
  return call("REPEAT", {text_literal(unit), count});
}

Expression joined_texts(const Expression& left, const Expression& right) {
  return binary(Op::concatenate, left, right);
}

Expression large_number(Random& random, const Expression& size) {
  const Expression digits = repeat_of(random.pick({"9", "9", "9", "1", "0"}), size);
  switch (random.below(9)) {
    case 0:
      return joined_texts(digits, text_literal(random.pick({".5", ".5", ".0", ".49"})));
    case 1:
      return joined_texts(text_literal(random.pick({"0.", "9.", "1.", "-0."})), digits);
    case 2:
      return joined_texts(joined_texts(text_literal("0."), digits), text_literal("5"));
    case 3:
      return joined_texts(joined_texts(text_literal("-"), digits),
                          text_literal(random.pick({"", ".5"})));
    case 4:
      return call("ROUND", {{random.pick({"1", "1", "0", "0.5"})}, size});
    case 5:
      return joined_texts(text_literal("1"), digits);
    default:
      return digits;
  }
}

Expression large_text(Builder& builder, const Expression& size) {
  Random& random = builder.random;
  const std::string_view unit = builder.style.alphabet.front();
  // Halves and doubles let one operand nearly hold another, and a result cross a cap.
  const bool is_whole = random.percent(50);
  const Expression length =
      is_whole ? size
               : call("TRUNC", {binary(Op::divide, size, {random.pick({"2", "2", "3", "4"})})});
  const Expression run =
      repeat_of(random.one_in(10) ? random.pick({"$0", " ", "a.", "00", "AAAA"}) : unit, length);
  if (random.percent(is_whole ? 90 : 25)) return run;
  return random.percent(70) ? joined_texts(run, text_literal("b"))
                            : joined_texts(text_literal("b"), run);
}

Expression large_list(Builder& builder, const Expression& size) {
  Random& random = builder.random;
  switch (random.below(builder.vocabulary.has("BUCKET") ? 6 : 4)) {
    case 0:
      return call("SPLIT", {repeat_of(random.pick({",", "1,"}), binary(Op::subtract, size, {"1"})),
                            text_literal(",")});
    case 1:
      return call("BTL", {repeat_of("a", size)});
    case 4:
      return call("BUCKET", {counting_list(size), {random.pick({"_", "\"k\" & _"})}});
    case 5:
      return call("MAP", {counting_list(size),
                          {random.pick({"RECORD(\"p\", _)", "RECORD(_, 1)", "RECORD(_, _)",
                                        "LIST(_)", "LIST(_, _)"})}});
    default:
      return counting_list(size);
  }
}

}  // namespace

size_t rung(Random& random, size_t low, size_t cap) {
  if (random.one_in(8)) return cap + random.between(-1, 1);
  const size_t magnitude = size_t{1}
                           << random.between(std::bit_width(low) - 1, std::bit_width(cap) - 1);
  size_t size = magnitude + random.below(magnitude);
  if (random.one_in(3)) size = magnitude + random.between(-1, 1);
  if (random.one_in(8)) {
    size_t round = 10;
    while (round * 10 <= size) round *= 10;
    size = round + random.between(-1, 1);
  }
  return size >= low && size <= cap ? size : rung(random, low, cap);
}

size_t first_count(size_t most, const std::function<bool(size_t)>& crosses) {
  const auto counts = std::views::iota(size_t{1}, most + 1);
  return std::ranges::partition_point(counts, std::not_fn(crosses)) - counts.begin() + 1;
}

Expression define_size(Builder& builder, size_t size) {
  Expression name = builder.unused_name();
  builder.add_statement(assignment(name, number_literal(size)),
                        assignment(name, number_literal(4)));
  return name;
}

size_t longest_number(const Builder& builder) {
  return builder.vocabulary.language().modelled ? 70'000 : kSchoolbookDigits;
}

Expression counting_list(const Expression& count) {
  return call("INDEXES", {call("BTL", {repeat_of("a", count)})});
}

Expression large_value(Builder& builder, Role role, const Expression& size) {
  switch (role) {
    case Role::number:
      return large_number(builder.random, size);
    case Role::bytes:
      return builder.random.one_in(2) ? large_text(builder, size)
                                      : call("TO_UTF8", {large_text(builder, size)});
    case Role::list:
      return large_list(builder, size);
    default:
      return large_text(builder, size);
  }
}

Expression define_deep_value(Builder& builder) {
  Random& random = builder.random;
  Expression name = builder.unused_name();
  const std::string step =
      random.percent(80) ? "[1]" : "[" + text_literal(builder.style.fields[0]).text + "]";
  const size_t depth = model::kMaxDepth - random.pick({0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4});
  // The deep branch comes first or last, beside shallow ones that a step may keep in its place.
  const int siblings = random.pick({0, 1, 1, 1, 2});
  const int deep_at = random.between(0, siblings);
  for (int at = 0; at <= siblings; ++at) {
    const Expression row = indexed(name, number_literal(at + 1));
    const Expression leaf = number_literal(random.between(1, 2));
    const Expression shallow = assignment({row.text + step}, leaf);
    builder.add_statement(
        at == deep_at ? assignment({row.text + repeated(step, depth - 1)}, leaf) : shallow,
        shallow);
  }
  return name;
}

Expression folded(Builder& builder, const Expression& result) {
  const auto value = builder.peek(result);
  if (!value || value->kind() == model::Kind::none) return call("COUNT", {result});
  if (value->kind() == model::Kind::boolean) return result;
  // Writing out a huge number takes some hosts far longer than working it out.
  if (role_of(*value) == Role::number && builder.random.percent(75))
    return builder.random.one_in(2) ? call("SIGN", {result})
                                    : binary(Op::remainder, result, {"97"});
  return call(builder.random.percent(70) ? "BLEN" : "CRC32", {result});
}

}  // namespace selfuzz::gen
