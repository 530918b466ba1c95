#include "model/builtins/groups.h"

namespace selfuzz::model::row {

Builtin strict(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
               Role result, Run run) {
  return {name, section, forms, result, false, false, run};
}

Builtin lazy(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
             Role result, Run run) {
  return {name, section, forms, result, true, false, run};
}

Builtin binding(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
                Role result, Run run) {
  return {name, section, forms, result, true, true, run};
}

}  // namespace selfuzz::model::row
