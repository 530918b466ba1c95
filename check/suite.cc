#include "check/suite.h"

#include <fmt/core.h>

#include <algorithm>

#include "corpus/file.h"
#include "corpus/hash.h"
#include "corpus/paths.h"
#include "harness/packages.h"

namespace selfuzz::check {
namespace {

// The download is checked by SHA-256. This notices what happens to the cache afterwards.
constexpr uint64_t kPinnedSuiteHash = 0x1a39824dd259b03d;

Suite pinned_suite(Fetch fetch) {
  if (const auto cached = harness::cached_source_archive();
      fetch != Fetch::live && cached && Suite{*cached}.hash() == kPinnedSuiteHash)
    return {*cached};
  if (fetch == Fetch::cached)
    throw std::runtime_error(
        "upstream's suite is missing from the cache, or damaged: run once without --cached");
  Suite suite{harness::refresh_source_archive()};
  if (suite.hash() != kPinnedSuiteHash) {
    throw std::runtime_error(fmt::format("the suite in {} has the hash {:#x}, not the pinned {:#x}",
                                         suite.root.string(), suite.hash(), kPinnedSuiteHash));
  }
  return suite;
}

}  // namespace

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension) {
  std::vector<std::filesystem::path> files;
  if (!is_directory(folder)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
    if (entry.is_regular_file() && entry.path().extension() == extension)
      files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

std::vector<std::filesystem::path> Suite::case_files() const {
  return files_under(root / "conformance", ".selt");
}

std::vector<std::filesystem::path> Suite::markdown_files() const {
  auto files = files_under(root / "docs", ".md");
  if (exists(root / "README.md")) files.insert(files.begin(), root / "README.md");
  return files;
}

uint64_t Suite::hash() const {
  uint64_t hash = 0;
  for (const auto& files : {case_files(), markdown_files()})
    for (const auto& file : files)
      hash = corpus::hash(corpus::read_file(file),
                          corpus::hash(file.lexically_relative(root).string(), hash));
  return hash;
}

Suite own_sources() { return {canonical(corpus::data_path("check")).parent_path()}; }

SuiteFinder::SuiteFinder(const Options& options, const Hosts& hosts) : fetch_(options.fetch) {
  if (!options.suite.empty()) suite_ = {options.suite};
  for (const size_t host : hosts.all()) {
    const std::filesystem::path& checkout = hosts.launch(host).checkout;
    if (!suite_ && !checkout.empty() && exists(checkout / "conformance")) suite_ = {checkout};
  }
}

const std::optional<Suite>& SuiteFinder::find() {
  if (!suite_ && fetch_ != Fetch::offline) suite_ = pinned_suite(fetch_);
  return suite_;
}

}  // namespace selfuzz::check
