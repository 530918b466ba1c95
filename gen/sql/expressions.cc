#include "gen/sql/expressions.h"

#include <fmt/core.h>

#include "gen/sql/productions.h"
#include "gen/sql/values.h"

namespace selfuzz::gen::sql {
namespace {

// The choices for a placeholder that stands for a word.
std::string_view word_for(char placeholder, Random& random) {
  switch (placeholder) {
    case '<':
      return random.pick({"==", "!=", "<", "<=", ">", ">="});
    case '$':
      return random.pick({"$==", "$==", "$!=", "$<", "$<=", "$>", "$>="});
    case '+':
      return random.pick({"1", "2", "2", "3", "4"});
    case '/':
      return random.pick({"'a'",      "'^a'",        "'a$'",      "'^[a-z]+$'", R"('\d+')",
                          R"('^\s')", "'^.$'",       "'a|B'",     "'(an)+'",    "'b?'",
                          "'^$'",     "'[^a]'",      R"('\w\W')", "'a.'",       R"('\\')",
                          "'a{2}'",   R"('[\]a-]')", "'a*?b'",    R"('\.')",    "'a b'"});
    case 'h':
      return random.pick({R"("61")", R"("")", R"("C3a9")", R"("00ff")", R"("5c27")"});
    case '6':
      return random.pick({R"("YQ==")", R"("")", R"("w6k=")", R"("/+8A")"});
    default:
      return random.pick({R"("a")", R"("a")", R"("A")", R"("b")", R"("an")", R"(" ")", R"("é")",
                          R"("😀")", R"("ab")", R"("1")"});
  }
}

bool serves_as(Type offered, Type wanted) {
  return offered == wanted || (offered == Type::count && wanted == Type::number);
}

}  // namespace

Scope fields_of(const Table& table, std::string_view binder) {
  Scope scope;
  for (const Column& column : table.columns)
    scope.push_back({fmt::format("{}[\"{}\"]", binder, column.name), column.type()});
  return scope;
}

Type ExpressionWriter::any_type() {
  using enum Type;
  return random_.pick({count, number, number, numeral, text, text, text, boolean, bytes});
}

std::string ExpressionWriter::write(Type type, int depth, const Scope& scope) {
  if (random_.one_in(70)) type = any_type();
  return depth <= 0 ? leaf(type, scope) : expand(choose_pattern(type), depth, scope);
}

std::string ExpressionWriter::leaf(Type type, const Scope& scope) {
  std::vector<const Operand*> fitting;
  for (const Operand& operand : scope)
    if (serves_as(operand.type, type)) fitting.push_back(&operand);
  if (fitting.empty() || random_.percent(30)) return literal_of(type, random_);
  // The later of two draws favours the innermost binder, which is last in the scope.
  const size_t first = random_.below(fitting.size());
  return fitting[binders_ == 0 ? first : std::max(first, random_.below(fitting.size()))]->source;
}

std::string_view ExpressionWriter::choose_pattern(Type type) {
  const auto weight = [&](const Production& production) -> size_t {
    if (production.type != type || (production.needs_row && !over_row_)) return 0;
    return production.weight_in(target_.dialect);
  };
  size_t total = 0;
  for (const Production& production : productions()) total += weight(production);
  size_t ticket = random_.below(total);
  const Production* chosen = productions().data();
  for (; ticket >= weight(*chosen); ++chosen) ticket -= weight(*chosen);
  return chosen->pattern;
}

std::string ExpressionWriter::collection(char kind, const std::string& binder, Scope& scope) {
  if (kind == 'R') {
    const bool correlated = over_row_ && random_.one_in(2);
    const Table& table = schema()[correlated || !over_row_ || random_.one_in(2) ? 1 : 0];
    for (Operand& field : fields_of(table, binder)) scope.push_back(std::move(field));
    return correlated ? "ITEMS" : std::string(table.name);
  }
  const Type type = kind == 'N' ? Type::number : Type::text;
  std::string list = kind == 'N' ? "NUMS" : "TEXTS";
  if (!over_row_ || random_.one_in(2)) {
    list = "(" + leaf(type, scope);
    list += ", " + leaf(type, scope) + ")";
  }
  scope.insert(scope.end(), 4, {binder, type});
  return list;
}

std::string ExpressionWriter::expand(std::string_view pattern, int depth, Scope scope) {
  constexpr std::string_view kTypeLetters = "cnvtby";
  std::string source;
  std::string binder;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '@') {
      source += pattern[at];
      continue;
    }
    const char placeholder = pattern[++at];
    if (placeholder == 'a' || kTypeLetters.contains(placeholder)) {
      const Type type =
          placeholder == 'a' ? any_type() : static_cast<Type>(kTypeLetters.find(placeholder));
      // Most operands are leaves: a short program is quick to translate and needs fewer excuses.
      const bool deeper = pattern.size() == 2 || random_.percent(type == Type::boolean ? 80 : 45);
      int below = pattern.size() == 2 ? depth : depth - 1;
      if (type == Type::boolean && !binder.empty()) below = std::max(below, 1);
      source += write(type, deeper ? below : 0, scope);
    } else if (placeholder == 'R' || placeholder == 'N' || placeholder == 'T') {
      binder = fmt::format("I{}", ++binders_);
      source += collection(placeholder, binder, scope) + ", " + binder;
    } else {
      source += placeholder == 'X' ? binder : word_for(placeholder, random_);
    }
  }
  return source;
}

}  // namespace selfuzz::gen::sql
