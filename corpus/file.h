// Whole files. Every failure throws std::runtime_error with the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Far above any corpus; upstream's largest is 15 MB.
inline constexpr size_t kMaxFileBytes = size_t{1} << 30;

std::string read_file(const std::filesystem::path& path);

// `process` survives the writer's death; `power` also the machine's, at some milliseconds a file.
enum class Durability : uint8_t { process, power };

// Readers see the old contents or the new, never a part. Creates missing folders.
void write_atomically(const std::filesystem::path& path, std::string_view contents,
                      Durability durability = Durability::process);

// The regular files in a folder, sorted, less hidden ones. Empty if there is no such folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

// Keeps other holders out of a folder, which it creates. Released however the process ends.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

// A fresh folder under the system's temporary one, removed with its contents.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace selfuzz::corpus
