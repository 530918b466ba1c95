#include "sql/translators.h"

#include <algorithm>
#include <stdexcept>

#include "sql/bindings.h"

namespace selfuzz::sql {
namespace {

harness::Request translate_request(const std::string& source, std::string options) {
  // A plan translates each prefix of a pipeline, so it takes far more than running it does.
  return {.kind = harness::RequestKind::translate,
          .source = source,
          .options = std::move(options),
          .cost = 100 * source.size()};
}

}  // namespace

Translators::Translators(harness::Roster& roster) : roster_(roster) {
  for (size_t index = 0; index < roster.hosts().size(); ++index) {
    const harness::HostInfo& host = roster.hosts()[index];
    if (host.serves(harness::RequestKind::translate)) {
      if (adapters_++ == 0 || std::ranges::count(roster.quick_hosts(), index) > 0)
        quickest_ = index;
    } else if (auto stock = StockTranslator::find(host, roster.options())) {
      stock_.emplace(index, *std::move(stock));
    }
  }
}

std::vector<harness::Answers> Translators::ask_all(std::span<const Rule> rules,
                                                   const harness::RunOptions& options) {
  std::vector<harness::Answers> answers(rules.size(), harness::Answers(roster_.hosts().size()));
  std::vector<harness::Request> requests;
  std::vector<size_t> requested;
  std::map<Dialect, std::vector<size_t>> for_stock;
  for (size_t index = 0; index < rules.size(); ++index) {
    const auto& [target, source] = rules[index];
    if (target.stock) {
      for_stock[target.dialect].push_back(index);
    } else {
      requests.push_back(translate_request(source, translate_options(rules[index])));
      requested.push_back(index);
    }
  }
  if (!requests.empty() && adapters_ == 0)
    throw std::runtime_error("no host has an adapter that translates: add --host python or rust");
  if (!for_stock.empty() && stock_.empty())
    throw std::runtime_error("a `stock` program needs a --checkout that offers impl_sqlfuzz");

  auto from_adapters = roster_.run(requests, options);
  for (size_t each = 0; each < requested.size(); ++each)
    answers[requested[each]] = std::move(from_adapters[each]);
  for (const auto& [dialect, indexes] : for_stock) {
    std::vector<std::string> sources;
    for (const size_t index : indexes) sources.push_back(rules[index].source);
    for (const auto& [host, translator] : stock_) {
      if (!options.only.empty() && std::ranges::count(options.only, host) == 0) continue;
      auto lines = translator.translate(sources, dialect);
      for (size_t each = 0; each < indexes.size(); ++each)
        answers[indexes[each]][host] = std::move(lines[each]);
    }
  }
  return answers;
}

const std::string& Translators::ask_one(const Rule& rule) {
  constexpr size_t kMostRemembered = 20'000;
  if (const auto found = remembered_.find(rule); found != remembered_.end()) return found->second;
  if (remembered_.size() >= kMostRemembered) remembered_.clear();
  const harness::Request request = translate_request(rule.source, translate_options(rule));
  return remembered_[rule] = roster_.run({&request, 1}, {.only = {quickest_}})[0][quickest_].line;
}

std::vector<Resumed> Translators::resume(const Rule& rule, const model::Value& rows,
                                         const model::Value& tables, Finishers finishers) {
  const harness::Request request =
      translate_request(rule.source, resume_options(rule, rows, tables));
  harness::RunOptions options;
  if (finishers == Finishers::quickest) options.only = {quickest_};
  const harness::Answers answers = roster_.run({&request, 1}, options)[0];
  std::vector<Resumed> distinct;
  for (size_t host = 0; host < answers.size(); ++host) {
    if (answers[host].status == harness::Status::not_asked) continue;
    auto same = std::ranges::find(distinct, answers[host].line, &Resumed::line);
    if (same == distinct.end()) same = distinct.insert(same, {.line = answers[host].line});
    same->hosts.push_back(roster_.hosts()[host].name);
  }
  return distinct;
}

}  // namespace selfuzz::sql
