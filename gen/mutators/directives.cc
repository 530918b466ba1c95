// Edits to how a program is run.
#include "gen/mutators.h"
#include "gen/rewrites.h"

namespace selfuzz::gen {
namespace {

// The leading statements become a context that the host supplies, so the rest is compiled with no
// assignment in sight.
Mutant move_to_context(const Specimen& specimen, Builder& builder) {
  const model::Node& root = *specimen.sites().front().node;
  if (root.kind != model::NodeKind::sequence || root.parenthesised || root.children.size() < 2 ||
      specimen.directives().setup) {
    return std::nullopt;
  }
  const size_t count = root.children.size();
  const size_t cut = builder.random.percent(75) ? count - 1 : 1 + builder.random.below(count - 1);
  model::Directives directives = specimen.directives();
  directives.setup = specimen.source().substr(0, root.children[cut - 1].span.end);
  directives.source = specimen.source().substr(root.children[cut].span.begin);
  if (directives.setup->find_first_of("\r\n") != std::string::npos) return std::nullopt;
  return model::join_directives(directives);
}
const Registered<Mutator> kContextMutator({"context", 1, move_to_context});

Mutant ask_for_rewrite(const Specimen& specimen, Builder& builder) {
  const auto all = rewrites();
  const size_t first = builder.random.below(all.size());
  for (size_t tried = 0; tried < all.size(); ++tried) {
    const Rewrite& rewrite = all[(first + tried) % all.size()];
    const auto rewritten = rewrite.apply(specimen.source());
    if (!rewritten || !builder.vocabulary.language().allows(*rewritten)) continue;
    return model::join_directives(
        {.rewrite = std::string(rewrite.name), .source = specimen.source()});
  }
  return std::nullopt;
}
const Registered<Mutator> kRewriteMutator({"rewrite", 2, ask_for_rewrite});

}  // namespace

Mutant observe(const Specimen& specimen, Builder&) {
  model::Directives directives = specimen.directives();
  directives.observe = !directives.observe;
  directives.rewrite.clear();
  return model::join_directives(directives);
}
const Registered<Mutator> kObserveMutator({"observe", 3, observe});

}  // namespace selfuzz::gen
