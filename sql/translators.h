#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "harness/roster.h"
#include "sql/stock_translator.h"
#include "sql/translation.h"

namespace selfuzz::sql {

// Which adapters finish a hybrid plan.
enum class Finishers : uint8_t { all, quickest };

// All of them in every turn would add a fifth to the slowest host's work.
inline Finishers finishers_in_turn(uint64_t turn) {
  return turn % 5 == 0 ? Finishers::all : Finishers::quickest;
}

struct Resumed {
  std::vector<std::string> hosts;
  // For parse_resumed().
  std::string line;
};

// The hosts of a roster that translate: through an adapter, or through a checkout's `sqlfuzz`.
class Translators {
 public:
  explicit Translators(harness::Roster& roster);

  harness::Roster& roster() { return roster_; }
  size_t adapters() const { return adapters_; }
  size_t stock_runners() const { return stock_.size(); }

  // One answer for each host of the roster, not_asked for one that does not take such a rule.
  // Throws std::runtime_error if none does.
  std::vector<harness::Answers> ask_all(std::span<const Rule> rules,
                                        const harness::RunOptions& options = {});
  // One host's line, remembered. For the parts of a program on which all hosts have agreed.
  const std::string& ask_one(const Rule& rule);
  // Has adapters finish a hybrid plan. Those that answer alike are listed once.
  std::vector<Resumed> resume(const Rule& rule, const model::Value& rows,
                              const model::Value& tables, Finishers finishers);

 private:
  harness::Roster& roster_;
  size_t adapters_ = 0;
  size_t quickest_ = 0;
  // By index in the roster.
  std::map<size_t, StockTranslator> stock_;
  std::map<Rule, std::string> remembered_;
};

}  // namespace selfuzz::sql
