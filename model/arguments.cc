#include "model/arguments.h"

#include <algorithm>

namespace selfuzz::model {
namespace {

bool is_placeholder(const Node& node) { return is_bare_name(node) && node.text == "_"; }

}  // namespace

bool is_bare_name(const Node& node) {
  return node.kind == NodeKind::variable && !node.parenthesised;
}

Arguments::Arguments(const Node& call) : call_(call) {
  has_placeholder_ = call.piped && !call.builtin->binds &&
                     call.children.size() > call.builtin->min_arguments() &&
                     std::any_of(call.children.begin() + 1, call.children.end(), is_placeholder);
}

const Node& Arguments::operator[](size_t index) const {
  if (!has_placeholder_) return call_.children[index];
  const Node& written = call_.children[index + 1];
  return is_placeholder(written) ? call_.children[0] : written;
}

const Form& Arguments::form() const {
  // Only the keyed sorts have two forms of one length: a key and a direction, or a binder and a
  // key.
  const bool looks_bound =
      size() > 2 && is_bare_name((*this)[1]) && (*this)[2].kind != NodeKind::text;
  const Form* chosen = nullptr;
  for (const Form& form : call_.builtin->forms) {
    if (!form.accepts(size())) continue;
    if (chosen == nullptr || (form.parameters[1] == Role::binder) == looks_bound) chosen = &form;
  }
  return *chosen;  // NOLINT(clang-analyzer-core.uninitialized.UndefReturn): see the contract
}

}  // namespace selfuzz::model
