#include "corpus/store.h"

#include <stdexcept>

#include "corpus/file.h"
#include "corpus/hash.h"

namespace selfuzz::corpus {
namespace {

bool is_named_by_hash(const std::filesystem::path& path) {
  const std::string stem = path.stem().string();
  return stem.size() == 16 && stem.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace

std::filesystem::path Store::path_of(std::string_view program) const {
  return folder_ / (hash_name(program) + ".sel");
}

bool Store::add(std::string_view program) const {
  const auto path = path_of(program);
  if (std::filesystem::exists(path) && read_file(path) == program) return false;
  write_atomically(path, program);
  return true;
}

void Store::remove(std::string_view program) const { std::filesystem::remove(path_of(program)); }

std::vector<std::string> Store::load(std::vector<std::string>* damaged) const {
  std::vector<std::string> programs;
  for (const auto& path : files_in(folder_)) {
    try {
      std::string program = read_file(path);
      if (is_named_by_hash(path) && path.stem() != hash_name(program)) {
        throw std::runtime_error(path.string() + " does not hold the program that its hash names");
      }
      programs.push_back(std::move(program));
    } catch (const std::runtime_error& error) {
      if (damaged != nullptr) damaged->emplace_back(error.what());
    }
  }
  return programs;
}

}  // namespace selfuzz::corpus
