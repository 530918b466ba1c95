#pragma once

#include <cstdio>
#include <string>

#include "corpus/terminal.h"
#include "fuzz/campaign.h"

namespace selfuzz::fuzz {

// Shows a campaign to a person: findings as they come, and a status line that is redrawn on a
// terminal and printed now and then anywhere else.
class Console final : public CampaignListener {
 public:
  Console(const CampaignOptions& options, std::FILE* stream);

  void started(const CampaignState& state) override;
  void warned(std::string_view line) override;
  void found(const corpus::Finding& finding) override;
  void found_variant(const corpus::Finding& finding, std::string_view of) override;
  void progressed(const CampaignState& state) override;
  void summarise(const CampaignState& state);

 private:
  void print(std::string_view text);
  void mention(std::string_view label, const corpus::Finding& finding);

  const CampaignOptions& options_;
  std::FILE* stream_;
  corpus::Palette palette_;
  bool redraws_;
  bool status_shown_ = false;
  double next_status_ = 0;
};

// The `--json` object.
std::string format_campaign(const CampaignOptions& options, const CampaignState& state);

}  // namespace selfuzz::fuzz
