#pragma once

#include <fstream>
#include <string_view>
#include <vector>

#include "corpus/run_record.h"
#include "fuzz/batch_lane.h"
#include "fuzz/features.h"
#include "fuzz/proposer.h"

namespace selfuzz::fuzz {

// A worker's counts, and its trace if one was asked for.
class Tally {
 public:
  Tally(const Proposer& proposer, const CampaignOptions& options, size_t job);

  corpus::Progress& progress() { return progress_; }
  corpus::Yield& yield_of(std::optional<size_t> recipe);

  // What the model saw of a program that the hosts will get.
  void count_reach(const FeatureRecorder& features, const model::Opinion& opinion);
  void count_batch(const BatchResult& batch);

 private:
  void trace(const BatchResult& batch);

  const Proposer& proposer_;
  corpus::Progress progress_;
  // By recipe, then one for the seeds. They point into progress_.
  std::vector<corpus::Yield*> yields_;
  std::ofstream trace_;
};

}  // namespace selfuzz::fuzz
