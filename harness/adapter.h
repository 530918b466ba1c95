#pragma once

#include <memory>

#include "harness/process.h"
#include "harness/protocol.h"
#include "harness/transport.h"

namespace selfuzz::harness {

// A host that stays alive and answers each request as it comes, so a failure names its program.
class Adapter final : public Transport {
 public:
  // Starts the host and shakes hands; throws std::runtime_error if that fails.
  explicit Adapter(Launch launch);

  void restart() override;

 private:
  struct Connection {
    explicit Connection(const Command& command) : process(command) {}

    // The next whole line of output, valid until the next call.
    std::optional<std::string_view> next_line();
    size_t unread() { return process.output().size() - consumed; }

    Process process;
    size_t consumed = 0;
    // No line ends between `consumed` and here.
    size_t searched = 0;
    uint64_t answered = 0;
  };

  void answer(std::span<const Job> jobs, const RunOptions& options) override;
  // Starts the process if there is none.
  Connection& connect(std::unique_ptr<Connection>& slot, bool forking);
  // Answers jobs up to the first that fails, which ends the process. Returns how many.
  size_t converse(std::unique_ptr<Connection>& slot, std::span<const Job> jobs,
                  const RunOptions& options);

  Greeting greeting_;
  std::unique_ptr<Connection> main_;
  // Serves requests that must run alone.
  std::unique_ptr<Connection> solitary_;
  double usual_seconds_ = 0;
};

}  // namespace selfuzz::harness
