#include "fuzz/worker_pool.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstring>
#include <system_error>

namespace selfuzz::fuzz {
namespace {

struct StopFlags {
  std::atomic<bool> stopping;
  std::atomic<bool> hurrying;
  std::atomic<bool> interrupted;
};

// In memory shared with the workers.
StopFlags* stop_flags = nullptr;

void check_call(bool succeeded, const char* what) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), what);
}

void catch_stop_signals() {
  if (stop_flags == nullptr) {
    void* shared = ::mmap(nullptr, sizeof(StopFlags), PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    check_call(shared != MAP_FAILED, "cannot share memory with the workers");
    stop_flags = static_cast<StopFlags*>(shared);
  }
  stop_flags->stopping = stop_flags->hurrying = stop_flags->interrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int) {
    stop_flags->stopping = stop_flags->hurrying = stop_flags->interrupted = true;
  };
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  ::sigaction(SIGINT, &action, nullptr);
  ::sigaction(SIGTERM, &action, nullptr);
}

void become_worker(pid_t campaign, const std::filesystem::path& log) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != campaign) ::_exit(2);
  std::signal(SIGPIPE, SIG_IGN);
  // libFuzzer prints a banner whatever its flags say; its report of a crash is wanted, though.
  const harness::Descriptor file(
      ::open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644));
  ::dup2(file.number(), STDERR_FILENO);
  ::dup2(file.number(), STDOUT_FILENO);
}

int wait_for(pid_t pid) {
  int status = 0;
  while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

WorkerPool::WorkerPool(const CampaignOptions& options, Assignment assignment)
    : scratch_(options.out) {
  catch_stop_signals();
  assignment.stopping = [] { return stop_flags->stopping.load(std::memory_order_relaxed); };
  assignment.hurrying = [] { return stop_flags->hurrying.load(std::memory_order_relaxed); };
  const pid_t campaign = ::getpid();
  std::fflush(nullptr);
  for (assignment.job = 0; assignment.job < options.jobs; ++assignment.job) {
    int ends[2];
    check_call(::pipe2(ends, O_CLOEXEC) == 0, "cannot make a pipe for a worker");
    harness::Descriptor reader(ends[0]);
    const harness::Descriptor writer(ends[1]);
    const auto log = options.out / fmt::format("worker-{}-{}.log", campaign, assignment.job);
    const pid_t pid = ::fork();
    check_call(pid >= 0, "cannot start a worker");
    if (pid == 0) {
      become_worker(campaign, scratch_.path() / log.filename());
      ::setenv("TMPDIR", scratch_.path().c_str(), 1);
      assignment.channel = writer.number();
      run_worker(options, assignment);
    }
    children_.push_back({pid, std::move(reader), log});
  }
}

WorkerPool::~WorkerPool() {
  for (const Child& child : children_) {
    if (!child.channel.is_open()) continue;
    ::kill(child.pid, SIGKILL);
    wait_for(child.pid);
  }
}

void WorkerPool::stop() { stop_flags->stopping = true; }

void WorkerPool::hurry() { stop_flags->stopping = stop_flags->hurrying = true; }

bool WorkerPool::was_interrupted() const { return stop_flags->interrupted; }

bool WorkerPool::receive(std::chrono::milliseconds timeout,
                         const std::function<void(size_t, Message)>& deliver) {
  std::vector<pollfd> channels;
  channels.reserve(children_.size());
  for (const Child& child : children_) channels.push_back({child.channel.number(), POLLIN, 0});
  ::poll(channels.data(), channels.size(), timeout.count());
  for (size_t job = 0; job < children_.size(); ++job) {
    if (channels[job].revents == 0) continue;
    Child& child = children_[job];
    char buffer[1 << 16];
    const ssize_t count = ::read(child.channel.number(), buffer, sizeof buffer);
    if (count > 0) child.unread.append(buffer, count);
    for (size_t end = 0; (end = child.unread.find('\n')) != std::string::npos;
         child.unread.erase(0, end + 1)) {
      deliver(job, parse_message(std::string_view(child.unread).substr(0, end)));
    }
    if (count != 0) continue;
    child.channel.close();
    const int status = wait_for(child.pid);
    // With status 2 it has sent its own cause.
    if (!WIFEXITED(status) || (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 2)) {
      std::error_code ignored;
      rename(scratch_.path() / child.log.filename(), child.log, ignored);
      const std::string ending =
          WIFSIGNALED(status) ? ::strsignal(WTERMSIG(status)) : "a crash in selfuzz itself";
      deliver(job, Failure{fmt::format("worker {} ended ({}); see {}", job, ending,
                                       child.log.string())});
    }
  }
  return std::ranges::any_of(children_, [](const Child& child) { return child.channel.is_open(); });
}

}  // namespace selfuzz::fuzz
