// A campaign's tallies, for people and for programs.
#pragma once

#include <string>

#include "sql/campaign.h"

namespace selfuzz::sql {

// A row for each dialect, then the excuses used, the dialects skipped and the totals.
std::string format_tallies(const CampaignResult& result);

// The `--json` object: `programs`, `findings` and `dialects`.
std::string format_json(const CampaignResult& result);

}  // namespace selfuzz::sql
