#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "fuzz/feedback.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/proposer.h"
#include "fuzz/solo_lane.h"

namespace selfuzz::fuzz {

// The target for a libFuzzer that someone else runs: each input goes to every host at once, and a
// finding that is not known aborts. If a host cannot run, the process ends with status 2.
class SoloTarget final : public Target {
 public:
  // Starts nothing yet, since libFuzzer initialises its supervisors too. See SoloLane for `home`.
  explicit SoloTarget(std::filesystem::path home) : home_(std::move(home)) {}

  void offer_seed(unsigned seed) override;
  std::string mutate(std::string_view input, size_t max_size) override;
  std::optional<std::string> cross(std::string_view input, std::string_view donor,
                                   size_t max_size) override;
  bool test(std::string_view input) override;

 private:
  std::string propose(std::string_view parent, std::string_view donor, size_t max_size);
  std::string shorten(std::string_view input, size_t max_size);
  bool examine(triage::Trial& trial);

  std::filesystem::path home_;
  Random random_{0};
  std::unique_ptr<SoloLane> lane_;
  std::optional<Proposer> proposer_;
  // The recipe that made the input about to be tested.
  std::optional<size_t> recipe_;
  Feedback feedback_;
  CoverageMap coverage_;
};

}  // namespace selfuzz::fuzz
