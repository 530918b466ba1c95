#include "sql/cause.h"

#include <set>

#include "model/parser.h"
#include "model/printer.h"
#include "sql/constructs.h"
#include "sql/excuses.h"
#include "sql/parts.h"
#include "sql/signature.h"

namespace selfuzz::sql {
namespace {

class CauseFinder {
 public:
  CauseFinder(const Bench& bench, Target target) : bench_(bench), target_(target) {}

  Cause descend(const std::string& source, Mismatch mismatch) {
    const model::Node program = *model::parse(source);
    const model::Node& focus = focus_of(program);
    for (const std::string& part : parts_of(program, false)) {
      Comparison comparison = compare_part(part);
      if (comparison.mismatch) return descend(part, *std::move(comparison.mismatch));
      // Then nothing says which rows the last step was given.
      if (comparison.excuses.contains(kUndetermined) && !mismatch.rejection &&
          (has_plainer_spelling(program) || part == print(program.children[0])))
        return {.excuse = kUndetermined};
      a_part_raises_ |= comparison.excuses.contains(kSelRaises);
      // An inexact operand accounts for what is computed from it, but not for a server's refusal.
      const bool matters = comparison.tolerated > (reads_numbers(focus) ? Gap::scale : Gap::none);
      if (matters && (!mismatch.rejection || mismatch.rejection->about_data))
        return {.excuse = comparison.tolerated_by};
    }
    const Operands operands = operands_of(focus, Memory(program, bench_.tables), mismatch.row);
    if (const auto excuse = excuse_at(focus, operands, mismatch); !excuse.empty())
      return {.excuse = excuse};
    std::string signature = signature_of({program, focus, operands, mismatch, target_.dialect});
    return {{}, source, std::move(mismatch), std::move(signature)};
  }

 private:
  // Empty for a part that was met before, does not parse or is past the limit on effort.
  Comparison compare_part(const std::string& part) {
    constexpr size_t kMostParts = 400;
    if (tried_.size() >= kMostParts || !tried_.insert(part).second) return {};
    const auto program = model::parse(part);
    if (!program) return {};
    const Rule rule{target_, part};
    const auto translation = parse_translation(bench_.translators.ask_one(rule));
    return translation ? compare(bench_, rule, *program, *translation) : Comparison{};
  }

  std::string_view excuse_at(const model::Node& focus, const Operands& operands,
                             const Mismatch& mismatch) const {
    if (!mismatch.rejection)
      return caveat_covering(construct_of(focus), operands, mismatch.caveats);
    if (!mismatch.rejection->about_data) return {};
    const std::string& message = mismatch.rejection->message;
    if (message.ends_with(": 0x00") || message.contains("null character")) return kNulCharacter;
    return a_part_raises_ ? kNoShortCircuit : std::string_view();
  }

  const Bench& bench_;
  Target target_;
  std::set<std::string> tried_;
  bool a_part_raises_ = false;
};

}  // namespace

Cause find_cause(const Bench& bench, const Rule& rule, Mismatch mismatch) {
  return CauseFinder(bench, rule.target).descend(rule.source, std::move(mismatch));
}

}  // namespace selfuzz::sql
