#include "gen/shrink/subject.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "model/builtins.h"
#include "model/opinion.h"
#include "model/parser.h"
#include "model/session.h"
#include "model/text.h"

namespace selfuzz::gen::shrink {
namespace {

// A copy that later writes cannot change. False once it would pass `room` values.
bool snapshot(const model::Value& value, model::Value& copy, int& room) {
  copy = value.childless();
  room -= static_cast<int>(value.size());
  for (size_t index = 0; index < value.size(); ++index) {
    model::Value child;
    if (room < 0 || !snapshot(value.child(index), child, room)) return false;
    copy.set(value.key(index), std::move(child));
  }
  return true;
}

class YieldRecorder final : public model::Observer {
 public:
  explicit YieldRecorder(std::vector<Site>& sites) {
    for (Site& site : sites) sites_.emplace(site.node, &site);
  }
  void enter(const model::Node&) override {}
  void leave(const model::Node& node, const model::Value* value) override {
    const auto found = sites_.find(&node);
    if (found == sites_.end()) return;
    Site& site = *found->second;
    if (value == nullptr) {
      site.failed = true;
      return;
    }
    site.longest_scalar = std::max(site.longest_scalar, value->scalar().size());
    site.most_children = std::max(site.most_children, value->size());
    if (site.value) return;
    // Its first bytes say what a long scalar is like; a pumped program may make thousands.
    constexpr size_t kLongestKept = 4096;
    const std::string_view scalar = value->scalar();
    if (scalar.size() > kLongestKept) {
      size_t cut = kLongestKept;
      while (cut > 0 && model::is_continuation_byte(scalar[cut])) --cut;
      const std::string head(scalar.substr(0, cut));
      site.value =
          value->kind() == model::Kind::bin ? model::Value::bin(head) : model::Value::text(head);
      return;
    }
    int room = 32;
    site.value_is_whole = snapshot(*value, site.value.emplace(), room);
  }

 private:
  std::unordered_map<const model::Node*, Site*> sites_;
};

model::Role role_of_argument(const model::Node& call, size_t index) {
  if (call.builtin == nullptr) return model::Role::any;
  for (const model::Form& form : call.builtin->forms) {
    if (form.repeated.empty() && form.parameters.size() == call.children.size()) {
      return form.parameters[index];
    }
  }
  return model::Role::any;
}

void restore_texts(model::Node& node, const std::map<uint32_t, std::string>& texts) {
  if (node.kind == model::NodeKind::text && !node.lowered) {
    const auto text = texts.lower_bound(node.span.begin);
    if (text != texts.end() && text->first < node.span.end) node.text = text->second;
  }
  for (model::Node& child : node.children) restore_texts(child, texts);
}

}  // namespace

std::optional<model::Node> tree_of(std::string_view source) {
  auto tree = model::parse(source);
  if (tree) return std::move(*tree);
  if (tree.error().code != "E_REGEX_SYNTAX" && tree.error().code != "E_BAD_ARG")
    return std::nullopt;
  // Parsed again with each literal a run of the one letter that is both a pattern and a flag.
  std::string masked(source);
  std::map<uint32_t, std::string> texts;
  for (const model::Span token : model::rough_tokens(source)) {
    auto literal = model::parse(token.in(source));
    if (!literal || literal->kind != model::NodeKind::text) continue;
    texts.emplace(token.begin, std::move(literal->text));
    masked.replace(token.begin, token.size(), '"' + std::string(token.size() - 2, 'i') + '"');
  }
  tree = model::parse(masked);
  if (!tree) return std::nullopt;
  restore_texts(*tree, texts);
  return std::move(*tree);
}

std::vector<model::Span> parts_of(std::string_view program, const model::Directives& directives) {
  std::vector<model::Span> parts;
  const auto size = static_cast<uint32_t>(program.size());
  if (directives.setup && !directives.setup->empty()) {
    constexpr std::string_view kWord = "setup";
    const auto begin =
        static_cast<uint32_t>(program.find(*directives.setup, program.find(kWord) + kWord.size()));
    parts.push_back({begin, begin + static_cast<uint32_t>(directives.setup->size())});
  }
  parts.push_back({size - static_cast<uint32_t>(directives.source.size()), size});
  return parts;
}

Subject::Subject(std::string program)
    : program_(std::move(program)),
      directives_(model::split_directives(program_)),
      parts_(parts_of(program_, directives_)) {
  for (const model::Span part : parts_) {
    auto tree = tree_of(part.in(program_));
    if (tree) add_sites(trees_.emplace_back(std::move(*tree)), part.begin, std::nullopt);
  }
  evaluate();
}

size_t Subject::add_sites(const model::Node& node, uint32_t offset, std::optional<size_t> parent) {
  const size_t index = sites_.size();
  const model::Span span{node.span.begin + offset, node.span.end + offset};
  const bool is_piece = node.lowered && parent && sites_[*parent].node->lowered &&
                        sites_[*parent].node->position == node.position;
  sites_.push_back({.node = &node, .span = span, .parent = parent, .editable = !is_piece});
  for (size_t place = 0; place < node.children.size(); ++place) {
    const size_t child = add_sites(node.children[place], offset, index);
    sites_[child].role = role_of_argument(node, place);
    sites_[index].children.push_back(child);
    sites_[index].height = std::max(sites_[index].height, sites_[child].height + 1);
  }
  sites_[index].end = sites_.size();
  return index;
}

void Subject::evaluate() {
  YieldRecorder recorder(sites_);
  model::Session session;
  for (const model::Node& tree : trees_) {
    cost_ += session.run(tree, model::kDefaultBudget, &recorder).cost;
  }
}

}  // namespace selfuzz::gen::shrink
