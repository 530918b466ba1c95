#pragma once

#include <cstddef>

#include "model/builtins.h"
#include "model/syntax.h"

namespace selfuzz::model {

// The arguments of a call node, once its pipeline is desugared (SPEC 5.10): the subject stands in
// for each placeholder, or else comes first. Nothing is copied, so repeated placeholders are cheap.
class Arguments {
 public:
  explicit Arguments(const Node& call);

  size_t size() const { return call_.children.size() - (has_placeholder_ ? 1 : 0); }
  const Node& operator[](size_t index) const;

  // The form that these arguments take. The builtin must accept their number.
  const Form& form() const;

 private:
  const Node& call_;
  bool has_placeholder_ = false;
};

// A name without parentheses, as a binder must be.
bool is_bare_name(const Node& node);

}  // namespace selfuzz::model
