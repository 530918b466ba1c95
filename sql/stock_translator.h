#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gen/sql/dialect.h"
#include "harness/command.h"
#include "harness/roster.h"

namespace selfuzz::sql {

// One host of a checkout, through its registry's `impl_sqlfuzz`: a process for each batch.
class StockTranslator {
 public:
  // Empty unless the host comes from a checkout whose registry has that role for it. Throws
  // std::runtime_error if the runner fails on a trial batch.
  static std::optional<StockTranslator> find(const harness::HostInfo& host,
                                             const harness::RosterOptions& roster);

  // One answer for each source. A batch that fails is halved until the failure has its program.
  std::vector<harness::Answer> translate(std::span<const std::string> sources,
                                         gen::sql::Dialect dialect) const;

 private:
  harness::Command command_;
};

}  // namespace selfuzz::sql
