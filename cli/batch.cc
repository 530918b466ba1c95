#include <fmt/core.h>

#include <memory>

#include "cli/command.h"
#include "cli/run_flags.h"
#include "corpus/file.h"
#include "corpus/formats.h"
#include "model/opinion.h"
#include "model/stock_line.h"

namespace selfuzz::cli {
namespace {

struct BatchOptions {
  std::string file;
  bool show = false;
  uint64_t budget = model::kDefaultBudget;
};

ExitStatus run_batch(const BatchOptions& options) {
  const auto programs = corpus::parse_selc(corpus::read_file(options.file), options.file);
  if (programs.empty()) throw std::runtime_error(options.file + " holds no programs");
  size_t abstentions = 0;
  for (const std::string& program : programs) {
    const auto line = model::stock_line(program, options.show, options.budget);
    abstentions += line ? 0 : 1;
    fmt::print("{}\n", line.value_or("!HOST Abstained: past the model's budget or size limits"));
  }
  if (abstentions > 0) {
    fmt::print(stderr, "The model abstained on {} of {} programs; see --budget.\n", abstentions,
               programs.size());
  }
  return kNothingNew;
}

const Command kBatch("batch", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<BatchOptions>();
  app.description("Run the model as a stock batch runner: one line for each program");
  app.add_option("FILE", options->file, "A corpus in upstream's .selc format")->required();
  app.add_flag("--show", options->show, "Render values as SEL's documentation does");
  app.add_option("--budget", options->budget, "The modelled cost that one program may reach")
      ->transform(whole_number())
      ->capture_default_str();
  app.footer(R"(Examples:
  selfuzz batch corpus.selc
  selfuzz gen --seed 1 --count 20 > some.selc && selfuzz batch --show some.selc)");
  return [options] { return run_batch(*options); };
});

}  // namespace
}  // namespace selfuzz::cli
