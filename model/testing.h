// For the model's own tests.
#pragma once

#include <string>
#include <string_view>

#include "decimal/random.h"
#include "model/builtins.h"
#include "model/operators.h"
#include "model/opinion.h"
#include "model/text.h"

namespace selfuzz::model {

inline std::string answer_to(std::string_view program) {
  return opinion_of(program).line.value_or("abstains");
}

// Source that uses every construct, with no regard for types. Most of it compiles.
class SourceMaker {
 public:
  explicit SourceMaker(uint64_t seed) : random_(seed) {}

  std::string make(int depth) {
    if (depth == 0 || random_.one_in(6)) {
      return random_.pick({"1", "007", "2.50", "A", "b", "_", "_K", "TRUE", "null", "'it''s'",
                           R"("\{é\u{1F600}\n\u{0}")", R"("")", "LIST(3, 1, 2)"});
    }
    std::string source;
    for (const char c : std::string_view(
             random_.pick({"(@)", "(@)", "@ ~ @", "@ ~ @", "@ ~ (@)", "-@", "(NOT @)", "@[@]",
                           "(A = @)", "(A[@] += @)", "(@, @, @)", "(@; @)", "(@;)", "\"a{@}{@}\"",
                           "@ # ( \"\n", "!", "!", "!", "@ .> !"}))) {
      source += c == '@'   ? make(depth - 1)
                : c == '~' ? std::string(random_.pick(operators().subspan(2)).spelling)
                : c == '!' ? call(depth - 1, source.empty() ? 0 : 1)
                           : std::string(1, c);
    }
    return source;
  }

  // The source with a few bytes changed, dropped or doubled.
  std::string damage(std::string source) {
    for (int edits = random_.between(1, 3); edits > 0 && !source.empty(); --edits) {
      const size_t at = random_.below(source.size());
      const size_t size = random_.between(1, 6);
      switch (random_.below(4)) {
        case 0:
          source[at] = static_cast<char>(random_.bits());
          break;
        case 1:
          source[at] = random_.pick(std::string_view("\"'{}\\()[]#\n"));
          break;
        case 2:
          source.erase(at, size);
          break;
        default:
          source.insert(at, source.substr(random_.below(source.size()), size));
      }
    }
    return source;
  }

 private:
  std::string call(int depth, size_t skipped) {
    const Builtin& builtin = random_.pick(builtins());
    const std::vector<Role>& roles = random_.pick(builtin.forms).parameters;
    std::string source = std::string(builtin.name) + "(";
    for (size_t i = skipped; i < roles.size(); ++i) {
      if (i > skipped) source += ", ";
      source += roles[i] == Role::binder ? "B" : make(depth);
    }
    return source + ")";
  }

  Random random_;
};

}  // namespace selfuzz::model
