#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/session.h"

namespace selfuzz::fuzz {

// What happened in a run of the model, as hashes of bounded classes: which construct met which
// class of value or which other construct, and how that ended. Never a raw value.
class FeatureRecorder final : public model::Observer {
 public:
  void clear();
  void enter(const model::Node& node) override;
  void leave(const model::Node& node, const model::Value* value) override;
  // Takes the model's batch line.
  void finish(std::string_view line);

  // Few enough that each may keep a program in the corpus.
  const std::vector<uint32_t>& coarse() const { return coarse_; }
  // Pairs and triples of those, which only rank programs for the hosts.
  const std::vector<uint32_t>& fine() const { return fine_; }
  // The builtins that ran, each once.
  const std::vector<const model::Builtin*>& builtins() const { return builtins_; }

 private:
  struct Frame {
    const model::Node* node;
    uint32_t construct;
    // The classes of the first few operands, and the run of calls that made the first.
    uint32_t operands = 0;
    uint32_t source = 0;
    uint32_t source_of_source = 0;
    uint32_t operands_seen = 0;
    bool wrote = false;
  };

  void record_operand(const Frame& operand, Frame& parent, uint32_t outcome);

  std::vector<Frame> frames_;
  std::vector<uint32_t> coarse_;
  std::vector<uint32_t> fine_;
  std::vector<const model::Builtin*> builtins_;
  uint32_t failed_construct_ = 0;
  size_t deepest_ = 0;
};

}  // namespace selfuzz::fuzz
