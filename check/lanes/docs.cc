#include "check/examples.h"
#include "corpus/file.h"

namespace selfuzz::check {
namespace {

void plan_page(Lane& lane, const std::filesystem::path& file, const std::string& label) {
  std::vector<Example> examples;
  for (auto& [source, shown, line] : corpus::parse_doc_examples(corpus::read_file(file), label)) {
    examples.push_back(
        {.test = {.name = source, .source = source, .expectation = shown, .line = line},
         .file = label,
         .shown = true});
  }
  run_examples(lane, std::move(examples));
}

void plan_pages(Lane& lane, const std::filesystem::path& path) {
  for (const auto& file : is_directory(path) ? files_under(path, ".md") : std::vector{path})
    plan_page(lane, file, file);
}

}  // namespace

void plan_docs(Lane& lane) {
  for (const auto& path : lane.options().docs) plan_pages(lane, path);
  if (!lane.options().docs.empty()) return;
  if (const std::optional<Suite> suite = lane.suite()) {
    for (const auto& file : suite->markdown_files())
      plan_page(lane, file, file.lexically_relative(suite->root));
  }
  // Our own pages describe the model's version of the language.
  if (!lane.hosts().language().modelled || !lane.options().suite.empty()) return;
  for (const auto& file : own_sources().markdown_files()) plan_page(lane, file, file);
}

}  // namespace selfuzz::check
