// Starting a child that cannot outlive this process. Use process.h instead.
#pragma once

#include <sys/types.h>

#include "harness/command.h"
#include "harness/descriptor.h"

namespace selfuzz::harness {

struct Pipe {
  Pipe();
  Descriptor reader, writer;
};

// The leader of a new process group. Our ends of its pipes do not block; its own ends do.
struct Child {
  pid_t pid = 0;
  // We hold the reading end of its input too, so that writing never raises SIGPIPE.
  Pipe input, output, errors;
  // We hold both ends. When either closes, as it does however we die, the kernel kills the group.
  Pipe lifeline;
};

// Throws std::runtime_error if the program cannot be started.
Child spawn(const Command& command);

}  // namespace selfuzz::harness
