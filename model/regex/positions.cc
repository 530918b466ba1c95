#include "model/regex/positions.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_map>

namespace selfuzz::model::regex {
namespace {

constexpr uint32_t kMaxUnrolled = 8;
constexpr size_t kMaxPositions = 1 << 17;
constexpr size_t kMaxEdges = 1 << 18;
constexpr size_t kMaxTargetRanges = 1 << 21;

bool is_empty_term(const Term& term) {
  return term.kind == Term::Kind::kSequence && term.children.empty();
}

// Drops groups, anchors and x{0}, so that unrolling never walks them again for each copy.
void strip(Term& term) {
  using enum Term::Kind;
  if (term.kind == kStart || term.kind == kEnd || term.max == 0) term = Term();
  for (Term& child : term.children) strip(child);
  if (term.kind == kSequence) std::erase_if(term.children, is_empty_term);
  if (term.children.size() == 1 && term.min == 1 && term.max == 1) {
    term = Term(std::move(term.children.front()));
  }
}

// The positions at which a piece of the pattern can be entered and left.
struct Piece {
  bool nullable = true;
  std::vector<uint32_t> first;
  std::vector<uint32_t> last;
};

void extend(std::vector<uint32_t>& list, const std::vector<uint32_t>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

class PositionBuilder {
 public:
  explicit PositionBuilder(uint64_t& steps) : steps_(steps) {}

  std::expected<Positions, Refusal> build(const Term& pattern) {
    positions_.all.emplace_back();
    Piece whole = add(pattern);
    if (refusal_) return std::unexpected(*refusal_);
    positions_.all.front().successors = std::move(whole.first);
    return std::move(positions_);
  }

 private:
  Piece add(const Term& term) {
    if (refusal_) return {};
    ++steps_;
    if (term.kind == Term::Kind::kLetter) return add_letter(term);
    if (term.kind == Term::Kind::kChoice) return add_choice(term);
    if (term.kind == Term::Kind::kRepeat) {
      return term.max <= kMaxUnrolled ? add_unrolled(term) : add_loop(term);
    }
    Piece sequence;
    for (const Term& child : term.children) append(sequence, add(child));
    return sequence;
  }

  Piece add_letter(const Term& term) {
    const uint32_t position = positions_.all.size();
    // The start is a position too.
    if (position >= kMaxPositions) refusal_ = kTooLarge;
    positions_.all.push_back({&term.letters, cycle_});
    return {false, {position}, {position}};
  }

  Piece add_choice(const Term& term) {
    Piece choice;
    size_t nullable_branches = 0;
    for (const Term& child : term.children) {
      const Piece branch = add(child);
      nullable_branches += branch.nullable ? 1 : 0;
      extend(choice.first, branch.first);
      extend(choice.last, branch.last);
    }
    choice.nullable = nullable_branches > 0;
    charge_empty_ways(term, nullable_branches);
    return choice;
  }

  // x{2,4} is x x (x (x)?)?.
  Piece add_unrolled(const Term& term) {
    const Term& body = term.children.front();
    Piece copies;
    for (uint32_t i = 0; i < term.min; ++i) append(copies, add(body));
    Piece chain;
    for (uint32_t i = term.min; i < term.max; ++i) {
      Piece link = add(body);
      append(link, chain);
      if (link.nullable) charge_empty_ways(term, 2);
      link.nullable = true;
      chain = std::move(link);
    }
    append(copies, chain);
    return copies;
  }

  Piece add_loop(const Term& term) {
    const Term& body = term.children.front();
    const uint32_t outer = cycle_;
    if (outer == 0) cycle_ = positions_.all.size();
    Piece loop = add(body);
    cycle_ = outer;
    connect(loop.last, loop.first, body.shortest == body.longest && body.longest < kEndless);
    loop.nullable = term.min == 0;
    return loop;
  }

  void append(Piece& left, const Piece& right) {
    connect(left.last, right.first, false);
    if (left.nullable) extend(left.first, right.first);
    if (!right.nullable) left.last.clear();
    extend(left.last, right.last);
    left.nullable = left.nullable && right.nullable;
  }

  void connect(const std::vector<uint32_t>& sources, const std::vector<uint32_t>& targets,
               bool by_fixed_loop) {
    for (const uint32_t target : targets) {
      for (const uint32_t source : sources) {
        if (refusal_) return;
        connect(source, target, by_fixed_loop);
      }
    }
  }

  void connect(uint32_t source, uint32_t target, bool by_fixed_loop) {
    ++steps_;
    const auto [edge, is_new] = edges_.emplace(uint64_t{source} << 32 | target, by_fixed_loop);
    if (!is_new) {
      if (!edge->second || !by_fixed_loop) refusal_ = Refusal{"a step that has two derivations"};
      return;
    }
    positions_.all[source].successors.push_back(target);
    target_ranges_ += positions_.all[target].letters->ranges().size();
    if (edges_.size() > kMaxEdges || target_ranges_ > kMaxTargetRanges) refusal_ = kTooLarge;
  }

  // `term` can match nothing in this many ways.
  void charge_empty_ways(const Term& term, size_t ways) {
    if (ways < 2 || refusal_) return;
    positions_.budget_spent += std::bit_width(ways - 1);
    if (cycle_ != 0) {
      refusal_ = Refusal{"a nullable choice inside a loop", term.begin};
    } else if (positions_.budget_spent > kAmbiguityBudget) {
      refusal_ = kOverBudget;
    }
  }

  uint64_t& steps_;
  Positions positions_;
  // Each edge, and whether only loops over a body of fixed length have generated it.
  std::unordered_map<uint64_t, bool> edges_;
  size_t target_ranges_ = 0;
  uint32_t cycle_ = 0;
  std::optional<Refusal> refusal_;
};

}  // namespace

std::expected<Positions, Refusal> build_positions(Term& pattern, uint64_t& steps) {
  strip(pattern);
  return PositionBuilder(steps).build(pattern);
}

}  // namespace selfuzz::model::regex
