#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "corpus/finding.h"
#include "corpus/run_record.h"
#include "fuzz/options.h"

namespace selfuzz::fuzz {

struct CampaignState {
  corpus::RunRecord run;
  // By id: those met in this run, and those of the folder that it checked again. Variants are
  // folded in; see triage/variants.h.
  std::map<std::string, corpus::Finding> findings;
  bool interrupted = false;
  // Why a worker could not go on, which ends the campaign.
  std::optional<std::string> failure;

  size_t count(corpus::Standing standing) const;
  bool has_failing_findings() const;
};

class CampaignListener {
 public:
  virtual ~CampaignListener() = default;
  virtual void started(const CampaignState&) {}
  virtual void warned(std::string_view) {}
  virtual void found(const corpus::Finding&) {}
  virtual void found_variant(const corpus::Finding&, std::string_view /*of*/) {}
  // A few times a second.
  virtual void progressed(const CampaignState&) {}
};

// Runs until a limit of the options, a signal or a failure. Throws std::runtime_error if it cannot
// start. It forks, so the caller must have no other threads.
CampaignState run_campaign(const CampaignOptions& options, CampaignListener& listener);

// One for each core that this process may use, as far as memory allows.
size_t default_jobs();
// A name under selfuzz-out that no other run has. The campaign makes the folder once its hosts run.
std::filesystem::path new_out_folder(uint64_t seed);

}  // namespace selfuzz::fuzz
