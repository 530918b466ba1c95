#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "fuzz/channel.h"
#include "fuzz/scratch.h"
#include "fuzz/worker.h"
#include "harness/descriptor.h"

namespace selfuzz::fuzz {

// The worker processes of a campaign: libFuzzer keeps its state in globals, so each needs a
// process. They die with this object and with this process. The caller must have no other threads.
class WorkerPool {
 public:
  // From here on, the first SIGINT or SIGTERM asks the workers to stop, and a second ends the
  // program.
  WorkerPool(const CampaignOptions& options, Assignment assignment);
  ~WorkerPool();
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  // Asks the workers to save what they have and end.
  void stop();
  // The same, with no more reducing.
  void hurry();
  bool was_interrupted() const;

  // Waits for messages and delivers them. A worker that dies unasked yields a Failure. False once
  // all have ended.
  bool receive(std::chrono::milliseconds timeout,
               const std::function<void(size_t job, Message)>& deliver);

 private:
  struct Child {
    pid_t pid;
    harness::Descriptor channel;
    std::filesystem::path log;
    std::string unread;
  };

  Scratch scratch_;
  std::vector<Child> children_;
};

}  // namespace selfuzz::fuzz
