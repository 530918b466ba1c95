// What holds in SEL for all values.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "decimal/random.h"

namespace selfuzz::check {

struct Law {
  std::string_view name;
  // A program that gives TRUE, with placeholders:
  //   @a @b @c  numbers            @d     a number other than 0    @i @j  counts from 0 to 8
  //   @s @t     texts              @p     a text that is not empty @x     bytes, at least one
  //   @f @g     booleans           @l @m  lists of numbers         @w     a list of texts and
  //   numbers
  //   @q @r     rows of k and n    @h @k  a long and a short word of the letters a and b
  std::string_view claim;
};

std::span<const Law> all_laws();

// Source text for the placeholder with that letter, which binds as tightly as a name.
std::string law_value(char letter, Random& random);

}  // namespace selfuzz::check
