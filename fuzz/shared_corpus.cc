#include "fuzz/shared_corpus.h"

#include "corpus/file.h"

namespace selfuzz::fuzz {

SharedCorpus::SharedCorpus(const std::filesystem::path& folder,
                           const std::vector<std::string>& loaded)
    : store_(folder) {
  for (const std::string& program : loaded) seen_.insert(store_.path_of(program).filename());
}

void SharedCorpus::add(const std::string& program) {
  if (seen_.insert(store_.path_of(program).filename()).second) store_.add(program);
}

std::vector<std::string> SharedCorpus::news() {
  std::vector<std::string> programs;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(store_.folder(), ignored)) {
    if (file.path().extension() != ".sel" || !seen_.insert(file.path().filename()).second) continue;
    try {
      programs.push_back(corpus::read_file(file.path()));
    } catch (const std::runtime_error&) {
      // Pruned since it was listed.
      seen_.erase(file.path().filename());
    }
  }
  return programs;
}

}  // namespace selfuzz::fuzz
