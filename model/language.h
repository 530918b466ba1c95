#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::model {

// The part of SEL that every host of a roster speaks. The default is today's language.
struct Language {
  struct ForeignBuiltin {
    std::string name;
    size_t min_arguments = 0;
    size_t max_arguments = 0;
  };

  // Whether the hosts implement the version that the model does.
  bool modelled = true;
  // Builtins by name, and the tokens NULL, ??, ??? and .>, that some host lacks.
  std::set<std::string, std::less<>> missing;
  // Builtins that the hosts have and the model does not know.
  std::vector<ForeignBuiltin> foreign;

  // Whether a program keeps clear of everything missing.
  bool allows(std::string_view program) const;
  // Whether the model's opinion of a program counts: the version is its own, and nothing foreign is
  // called.
  bool is_modelled(std::string_view program) const;
};

}  // namespace selfuzz::model
