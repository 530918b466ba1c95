// Sizes to climb, and large values written as short programs.
#pragma once

#include <functional>

#include "gen/builder.h"

namespace selfuzz::gen {

// A size from `low` to just past `cap`. Every order of magnitude is as likely as another, since
// each runtime has thresholds of its own; the cap and round numbers are likelier than the rest.
size_t rung(Random& random, size_t low, size_t cap);

// The least count from 1 at which a limit is crossed, or `most` + 1.
size_t first_count(size_t most, const std::function<bool(size_t)>& crosses);

// A variable that holds `size` in the program, and a small number while the program is written.
Expression define_size(Builder& builder, size_t size);

// The most digits that a ladder gives a number, short of the cap.
size_t longest_number(const Builder& builder);

// 1, 2, ... `count`.
Expression counting_list(const Expression& count);

// A number, text, bytes or list whose digits, length or children number about `size`.
Expression large_value(Builder& builder, model::Role role, const Expression& size);

// A variable whose value is nested to the depth cap, give or take a few levels.
Expression define_deep_value(Builder& builder);

// A short answer that depends on a result which may be huge.
Expression folded(Builder& builder, const Expression& result);

}  // namespace selfuzz::gen
