#include "model/language.h"

#include <algorithm>

#include "model/directives.h"
#include "model/lexer.h"
#include "model/parser.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

void add_spellings(std::string_view source, std::vector<std::string>& spellings) {
  if (const auto tokens = tokenize(source)) {
    for (const Token& token : *tokens) {
      const TokenKind kind = token.kind;
      if (kind == TokenKind::word || kind == TokenKind::symbol || kind == TokenKind::pipe) {
        spellings.push_back(ascii_upper(token.span.in(source)));
      }
    }
  } else {
    for (const Span span : rough_tokens(source)) spellings.push_back(ascii_upper(span.in(source)));
  }
}

// The words and operators of a program and its setup, in upper case.
std::vector<std::string> spellings_in(std::string_view program) {
  const Directives directives = split_directives(program);
  std::vector<std::string> spellings;
  if (directives.setup) add_spellings(*directives.setup, spellings);
  add_spellings(directives.source, spellings);
  return spellings;
}

}  // namespace

bool Language::allows(std::string_view program) const {
  const auto is_missing = [&](const std::string& spelling) { return missing.contains(spelling); };
  return missing.empty() || std::ranges::none_of(spellings_in(program), is_missing);
}

bool Language::is_modelled(std::string_view program) const {
  const auto is_foreign = [&](const std::string& spelling) {
    return std::ranges::find(foreign, spelling, &ForeignBuiltin::name) != foreign.end();
  };
  return modelled && (foreign.empty() || std::ranges::none_of(spellings_in(program), is_foreign));
}

}  // namespace selfuzz::model
