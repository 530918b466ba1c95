#include "corpus/file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace selfuzz::corpus {
namespace {

using Stream = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

[[noreturn]] void fail_to(std::string_view action, const std::filesystem::path& path,
                          int cause = errno) {
  throw std::runtime_error(
      fmt::format("cannot {} {}: {}", action, path.string(), std::strerror(cause)));
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) fail_to("create the folder", folder, error.value());
}

bool write_whole(const std::filesystem::path& path, std::string_view contents,
                 Durability durability) {
  const Stream file(std::fopen(path.c_str(), "wbe"));
  return file &&
         (contents.empty() || std::fwrite(contents.data(), contents.size(), 1, file.get()) == 1) &&
         std::fflush(file.get()) == 0 &&
         (durability == Durability::process || fsync(fileno(file.get())) == 0);
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  const Stream file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail_to("read", path);
  std::error_code not_regular;
  const auto size = std::filesystem::file_size(path, not_regular);
  if (!not_regular && size > kMaxFileBytes) fail_to("read", path, EFBIG);
  std::string contents;
  char block[1 << 16];
  while (const size_t count = std::fread(block, 1, sizeof block, file.get())) {
    contents.append(block, count);
    if (contents.size() > kMaxFileBytes) fail_to("read", path, EFBIG);
  }
  if (std::ferror(file.get()) != 0) fail_to("read", path);
  return contents;
}

void write_atomically(const std::filesystem::path& path, std::string_view contents,
                      Durability durability) {
  make_folder(path.parent_path());
  const auto draft = path.parent_path() / fmt::format(".{}.{}", path.filename().string(), gettid());
  if (write_whole(draft, contents, durability) && std::rename(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  const int cause = errno;
  unlink(draft.c_str());
  fail_to("write", path, cause);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    std::error_code vanished;
    if (entry.is_regular_file(vanished) && !entry.path().filename().string().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    fail_to("list", folder, error.value());
  }
  std::ranges::sort(files);
  return files;
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
  make_folder(folder);
  descriptor_ = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) fail_to("lock", folder);
  if (TEMP_FAILURE_RETRY(flock(descriptor_, LOCK_EX)) != 0) {
    const int cause = errno;
    close(descriptor_);
    fail_to("lock", folder, cause);
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

TemporaryFolder::TemporaryFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "selfuzz-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) fail_to("create the folder", name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace selfuzz::corpus
