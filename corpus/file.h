// Whole files. Every failure throws std::runtime_error with the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace selfuzz::corpus {

std::string read_file(const std::filesystem::path& path);

// Readers see the old contents or the new, never a part. Creates missing folders.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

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
