#include "model/builtins.h"

#include <algorithm>

#include "model/builtins/groups.h"

namespace selfuzz::model {

bool Form::accepts(size_t argument_count) const {
  if (argument_count <= parameters.size()) return argument_count == parameters.size();
  return !repeated.empty() && (argument_count - parameters.size()) % repeated.size() == 0;
}

bool Builtin::accepts(size_t argument_count) const {
  return std::ranges::any_of(forms, [&](const Form& form) { return form.accepts(argument_count); });
}

size_t Builtin::min_arguments() const {
  size_t fewest = SIZE_MAX;
  for (const Form& form : forms) fewest = std::min(fewest, form.parameters.size());
  return fewest;
}

std::span<const Builtin> builtins() {
  static const std::vector<Builtin> kByName = [] {
    std::vector<Builtin> all;
    for (const auto group :
         {control_builtins, aggregate_builtins, sort_builtins, structure_builtins, join_builtins,
          text_builtins, number_builtins, binary_builtins, regex_builtins, null_builtins}) {
      std::ranges::move(group(), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, &Builtin::name);
    return all;
  }();
  return kByName;
}

const Builtin* find_builtin(std::string_view name) {
  const std::span<const Builtin> all = builtins();
  const auto found = std::ranges::lower_bound(all, name, {}, &Builtin::name);
  return found != all.end() && found->name == name ? &*found : nullptr;
}

}  // namespace selfuzz::model
