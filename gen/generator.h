#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decimal/random.h"
#include "gen/vocabulary.h"

namespace selfuzz::gen {

struct Family;
struct Mutator;

// One way to come by a program: a family, or a mutator.
struct Recipe {
  std::string_view name;
  int weight;
  // See gen/budget.h.
  uint64_t budget;
  // One of these is set.
  const Family* family = nullptr;
  const Mutator* mutator = nullptr;
};

// Makes programs that keep to a language. The same seed and arguments give the same program.
class Generator {
 public:
  explicit Generator(model::Language language);

  const std::vector<Recipe>& recipes() const { return recipes_; }

  // A mutator changes `parent`, which may be any bytes; a family ignores it. Empty when the recipe
  // does not apply.
  std::optional<std::string> make(const Recipe& recipe, std::string_view parent,
                                  Random& random) const;
  std::optional<std::string> cross(std::string_view first, std::string_view second,
                                   Random& random) const;
  // From a family chosen by weight, ladders left out.
  std::string fresh(Random& random) const;

 private:
  std::string from_family(const Family& family, Random& random) const;
  std::optional<std::string> mutate(const Mutator& mutator, std::string_view program,
                                    Random& random) const;
  std::optional<std::string> if_allowed(std::optional<std::string> program) const;

  Vocabulary vocabulary_;
  std::vector<Recipe> recipes_;
};

}  // namespace selfuzz::gen
