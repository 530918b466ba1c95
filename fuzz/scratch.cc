#include "fuzz/scratch.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/file.h>

#include <chrono>
#include <cstdlib>
#include <system_error>

#include "harness/descriptor.h"

namespace selfuzz::fuzz {
namespace {

bool is_named_like(const std::filesystem::path& path, const char* pattern) {
  return ::fnmatch(pattern, path.filename().c_str(), FNM_EXTMATCH) == 0;
}

bool is_abandoned_scratch(const std::filesystem::path& path) {
  if (!is_named_like(path, ".selfuzz-scratch-??????")) return false;
  const harness::Descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return folder.is_open() && ::flock(folder.number(), LOCK_EX | LOCK_NB) == 0;
}

// A write_atomically() that was cut short. A young draft may still be in use.
bool is_abandoned_draft(const std::filesystem::path& path) {
  if (!is_named_like(path, ".*.@(sel|selt|json).+([0-9])")) return false;
  std::error_code gone;
  const auto written = last_write_time(path, gone);
  return !gone && written + std::chrono::hours(1) < std::chrono::file_clock::now();
}

}  // namespace

Scratch::Scratch(const std::filesystem::path& out) {
  // So that no campaign sees another's folder before that is locked.
  const corpus::FolderLock turn(out);
  std::error_code ignored;
  for (const auto& folder : {out, out / "findings", out / "corpus"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      if (is_abandoned_scratch(entry) || is_abandoned_draft(entry)) remove_all(entry, ignored);
    }
  }
  std::string name = absolute(out / ".selfuzz-scratch-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot write in " + out.string());
  path_ = name;
  lock_.emplace(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace selfuzz::fuzz
