// Edits that know tokens or bytes and no grammar, so they take any input.
#include <cctype>

#include "gen/mutators.h"
#include "gen/scalars.h"
#include "model/parser.h"

namespace selfuzz::gen {
namespace {

std::string some_token(Builder& builder) {
  Random& random = builder.random;
  switch (random.below(5)) {
    case 0:
      return std::string(random.pick(builder.vocabulary.operators())->spelling);
    case 1:
      return random.one_in(2) ? std::string(random.pick(builder.vocabulary.builtins())->name)
                              : random.pick({"TRUE", "NULL", "_", "A", "1", "\"\"", "NOPE("});
    default:
      return random.pick({"(", ")",  "[", "]", ",", ";", "=", "+=", "&=", ".>",
                          ".", "\"", "'", "{", "}", "#", "$", "?",  "!",  "()"});
  }
}

Mutant vary_layout(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const std::string_view source = specimen.source();
  const size_t tight = random.pick({0, 0, 100});
  const size_t lower = random.pick({0, 50});
  std::string text;
  size_t done = 0;
  for (const model::Span token : model::rough_tokens(source)) {
    const std::string_view gap = source.substr(done, token.begin - done);
    if (!random.percent(tight) || gap.contains('\n')) text += gap;
    if (random.one_in(6)) {
      text += random.one_in(3) ? "# " + some_text(builder) + "\n"
                               : random.pick({"\n", "\r\n", "\r", "\t", " "});
    }
    const size_t start = text.size();
    text += token.in(source);
    if (std::isalpha(static_cast<unsigned char>(text[start])) && random.percent(lower)) {
      for (size_t at = start; at < text.size(); ++at) text[at] = std::tolower(text[at]);
    }
    done = token.end;
  }
  return specimen.with_source(text + random.pick({"", "", ";", "\n", " #", "\r"}));
}
const Registered<Mutator> kLayoutMutator({"layout", 1, vary_layout, false});

Mutant edit_tokens(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  std::string source = specimen.source();
  const auto tokens = model::rough_tokens(source);
  if (tokens.empty()) return specimen.with_source(some_token(builder));
  const model::Span token = random.pick(tokens);
  const std::string other =
      random.one_in(3) ? std::string(random.pick(tokens).in(source)) : some_token(builder);
  switch (random.below(7)) {
    case 0:
    case 1:
      source.erase(token.begin, token.size());
      break;
    case 2:
      source.erase(token.end);
      break;
    case 3:
      source.insert(token.end, random.one_in(2) ? std::string(any_character(random)) : other);
      break;
    case 4:
      source.insert(token.begin, other + " ");
      break;
    default:
      source.replace(token.begin, token.size(), other);
  }
  return specimen.with_source(source);
}
const Registered<Mutator> kTokensMutator({"tokens", 2, edit_tokens, false});

Mutant edit_bytes(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const std::string character = random.one_in(2) ? std::string(any_character(random))
                                                 : std::string(1, random.between(1, '~'));
  return specimen.with_source(edited_text(random, specimen.source(), character));
}
const Registered<Mutator> kBytesMutator({"bytes", 1, edit_bytes, false});

}  // namespace
}  // namespace selfuzz::gen
