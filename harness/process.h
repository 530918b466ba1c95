// Child processes. Each leads a process group of its own, which is killed when the child ends, when
// its Process is destroyed, and when this program dies, even by SIGKILL. Different threads may use
// different processes at once.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "harness/command.h"
#include "harness/spawn.h"
#include "harness/watchdog.h"

namespace selfuzz::harness {

struct Exit {
  // Meaningful when `signal` is 0.
  int code = 0;
  int signal = 0;
  // With that of the children it waited for.
  double cpu_seconds = 0;

  bool ok() const { return code == 0 && signal == 0; }
  // "exit 3" or "SIGSEGV".
  std::string text() const;
};

class Process {
 public:
  // Throws std::runtime_error if the program cannot be started.
  explicit Process(const Command& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return child_.pid; }

  // Queues bytes for its standard input; pump() delivers them.
  void send(std::string_view bytes);
  size_t unsent() const { return input_.size() - sent_; }
  // Ends its standard input once the queue is delivered.
  void close_input() { closing_ = true; }

  // Waits until bytes can move either way, the child ends, a signal comes or the time is up, and
  // moves a bounded number of them. False once the child has ended and all its output is read.
  bool pump(std::chrono::milliseconds timeout = kWatchInterval);

  // Its standard output so far. The caller may consume it.
  std::string& output() { return output_; }
  // The last 32 KiB or more of its standard error.
  std::string& errors() { return errors_; }

  // Kills the group, and tells how the child ended, which may have been earlier.
  const Exit& stop();

 private:
  void write_input();
  bool read_output();
  bool has_ended() const;

  Child child_;
  // Readable once the child has ended. Not open where the kernel has no pidfd_open.
  Descriptor ended_;
  std::string input_, output_, errors_;
  size_t sent_ = 0;
  bool closing_ = false;
  std::optional<Exit> exit_;
};

struct Completion {
  Exit exit;
  // The limit for which it was killed.
  Overrun overrun = Overrun::none;
  std::string output;
  // The end of its standard error.
  std::string errors;
  // What counted towards Limits::seconds.
  double watched_seconds = 0;

  bool ok() const { return overrun == Overrun::none && exit.ok(); }
  // "exit 3", "SIGSEGV", "out of time"...
  std::string ending() const;
};

// Throws std::runtime_error only if the program cannot be started.
Completion run_to_completion(const Command& command, std::string_view input = {},
                             const Limits& limits = {});

// The standard output of a command that must succeed. Otherwise throws std::runtime_error with the
// command, how it ended and its standard error.
std::string output_of(const Command& command, std::string_view input = {},
                      const Limits& limits = {});

// Of this process, and of the children that it has waited for.
double cpu_seconds_so_far();

// "PROBLEM", then the command and the end of what it printed, for an error message.
std::string describe_failure(std::string_view problem, const Command& command,
                             std::string_view printed);

}  // namespace selfuzz::harness
