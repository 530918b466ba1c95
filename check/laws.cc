#include "check/laws.h"

namespace selfuzz::check {

std::span<const Law> all_laws() {
  // clang-format off
  static constexpr Law kLaws[] = {
      {"add-commutes", "@a + @b EQL @b + @a"},
      {"add-associates", "(@a + @b) + @c EQL @a + (@b + @c)"},
      {"subtract-undoes-add", "@a + @b - @b == @a"},
      {"negate-twice", "-(-@a) == @a"},
      {"multiply-commutes", "@a * @b EQL @b * @a"},
      {"multiply-associates", "(@a * @b) * @c EQL @a * (@b * @c)"},
      {"multiply-distributes", "@a * (@b + @c) == @a * @b + @a * @c"},
      {"divide-undoes-multiply", "TRUNC(@a) * @d / @d == TRUNC(@a)"},
      {"remainder-is-smaller", "ABS(@a % @d) < ABS(@d)"},
      {"remainder-has-the-dividends-sign", "SIGN(@a % @d) * SIGN(@a) >= 0"},
      {"remainder-leaves-a-multiple", "(@a - @a % @d) % @d == 0"},
      {"one-order-holds", "IF(@a < @b, 1, 0) + IF(@a == @b, 1, 0) + IF(@a > @b, 1, 0) == 1"},
      {"order-follows-the-difference", "(@a < @b) EQL (SIGN(@a - @b) == -1)"},
      {"abs-times-sign", "ABS(@a) * SIGN(@a) == @a"},
      {"floor-is-just-below", "FLOOR(@a) <= @a AND @a < FLOOR(@a) + 1"},
      {"ceil-mirrors-floor", "CEIL(@a) == -FLOOR(-@a)"},
      {"trunc-goes-towards-zero", "TRUNC(@a) EQL IF(@a < 0, CEIL(@a), FLOOR(@a))"},
      {"round-is-within-half", "ABS(ROUND(@a, @i) - @a) * POWER(10, @i) <= 0.5"},
      {"round-is-symmetric", "ROUND(-@a, @i) == -ROUND(@a, @i)"},
      {"round-settles", "ROUND(ROUND(@a, @i), @i) EQL ROUND(@a, @i)"},
      {"min-and-max-share", "MIN(@a, @b) + MAX(@a, @b) == @a + @b"},
      {"powers-add", "POWER(@a, @i) * POWER(@a, @j) EQL POWER(@a, @i + @j)"},
      {"canon-is-one-spelling", "CANON(@a) == @a AND CANON(@a * 1.000) EQL CANON(@a)"},

      {"de-morgan", "(NOT (@f AND @g)) EQL ((NOT @f) OR (NOT @g))"},
      {"xor-is-difference", "(@f XOR @g) EQL (NOT (@f EQL @g))"},
      {"cond-is-nested-if", "COND(@f, @a, @g, @b, @c) EQL IF(@f, @a, IF(@g, @b, @c))"},
      {"coalesce-skips-only-null", "(NULL ?? @s) EQL @s AND (@s ?? @t) EQL @s"},

      {"concatenation-associates", "(@s & @t) & @p EQL @s & (@t & @p)"},
      {"lengths-add", "LEN(@s & @t) == LEN(@s) + LEN(@t)"},
      {"backwards-swaps-parts", "BACKWARDS(@s & @t) EQL BACKWARDS(@t) & BACKWARDS(@s)"},
      {"left-and-the-rest", "LEFT(@s, @i) & SUBSTR(@s, @i + 1) EQL @s"},
      {"right-mirrors-left", "RIGHT(@s, @i) EQL BACKWARDS(LEFT(BACKWARDS(@s), @i))"},
      {"find-points-at-the-needle", "SUBSTR(@s & @p, FIND(@p, @s & @p), LEN(@p)) EQL @p"},
      {"join-undoes-split", "JOIN(SPLIT(@s & @p & @t, @p), @p) EQL @s & @p & @t"},
      {"replace-is-split-and-join", "REPLACE(@k, @t, @h) EQL JOIN(SPLIT(@h, @k), @t)"},
      {"trim-is-both-sides", "TRIM(@s) EQL LTRIM(RTRIM(@s))"},
      {"case-keeps-bytes", "LOWER(UPPER(@s)) EQL LOWER(@s) AND BLEN(UPPER(@s)) == BLEN(@s)"},
      {"repeats-add", "REPEAT(@s, @i) & REPEAT(@s, @j) EQL REPEAT(@s, @i + @j)"},
      {"pad-reaches-the-width", "LEN(PADL(@s, @i, @p)) == MAX(@i, LEN(@s))"},
      {"char-undoes-code", "CHAR(CODE(@p)) EQL LEFT(@p, 1)"},
      {"text-order-is-byte-order", "(@s $< @t) EQL (TO_HEX(@s) $< TO_HEX(@t))"},
      {"a-plain-pattern-is-find", "RMATCH(@k, @h) EQL (FIND(@k, @h) > 0)"},
      {"a-plain-pattern-is-replace", R"(RREPLACE(@k, "-", @h) EQL REPLACE(@k, "-", @h))"},

      {"utf8-round-trip", "FROM_UTF8(TO_UTF8(@s)) EQL @s"},
      {"hex-round-trip", "FROM_HEX(UPPER(TO_HEX(@x))) EQL @x"},
      {"base64-round-trip", "DECODE_BASE64(ENCODE_BASE64(@x)) EQL @x"},
      {"byte-list-round-trip", "LTB(BTL(@x)) EQL @x AND COUNT(BTL(@x)) == BLEN(@x)"},

      {"assignment-copies", "Y = @l; Z = Y; Z[1] = @s; Y EQL @l"},
      {"maps-compose", "MAP(MAP(@l, _ + @a), _ * @b) EQL MAP(@l, (_ + @a) * @b)"},
      {"filter-partitions", "COUNT(FILTER(@l, _ < @a)) + COUNT(FILTER(@l, _ >= @a)) == COUNT(@l)"},
      {"filter-keeps-keys", "Y = @l; ALL(FILTER(Y, _ < @a), Y[_K] EQL _)"},
      {"sums-add", "SUM((@l, @m), _) EQL SUM(@l, _) + SUM(@m, _)"},
      {"all-mirrors-any", "ALL(@l, _ < @a) EQL (NOT ANY(@l, _ >= @a))"},
      {"a-pipeline-is-a-call", "(@l .> FILTER(_ < @a) .> MAP(_K)) EQL MAP(FILTER(@l, _ < @a), _K)"},
      {"take-and-drop-partition", R"(JOIN(TAKE(@l, @i), "") & JOIN(DROP(@l, @i), "") EQL JOIN(@l, ""))"},
      {"sort-ascends", "Y = SORT(@l); ALL(DROP(Y, 1), Y[_K] <= _) AND SUM(Y, _) == SUM(@l, _)"},
      {"sort-settles", "SORT(SORT(@w)) EQL SORT(@w)"},
      {"top-is-take-of-sort", "Y = SORT_DESC(@w); TOP_DESC(@w, @i) EQL TAKE(Y, @i)"},
      {"distinct-drops-repeats", "DISTINCT((@w, @w)) EQL DISTINCT(@w)"},
      {"buckets-partition", R"(SUM(BUCKET(@r, _["k"]), SUM(_, Y, Y["n"])) == SUM(@r, _["n"]))"},
      {"keyed-join-is-pairwise", R"(LINK(@q, @r, _1["k"] == _2["k"]) EQL LINK(@q, @r, _1["k"] == _2["k"] AND TRUE))"},
      {"join-counts-matches", R"(COUNT(LINK(@q, @r, _1["k"] == _2["k"])) == SUM(@q, Y, COUNT(FILTER(@r, _["k"] == Y["k"]))))"},
  };
  // clang-format on
  return kLaws;
}

}  // namespace selfuzz::check
