#include "check/subcommand.h"
#include "corpus/file.h"
#include "sql/stock_translator.h"

namespace selfuzz::check {

void plan_sql(Lane& lane) {
  lane.add_task(lane.hosts().all(), kSubcommandSeconds, [&lane] {
    std::vector<size_t> able = lane.hosts().all();
    std::erase_if(able, [&](size_t host) {
      const harness::HostInfo& info = lane.hosts().info(host);
      return !info.serves(harness::RequestKind::translate) &&
             !sql::StockTranslator::find(info, lane.options().roster);
    });
    lane.leave_out_all_but(able, "SQL, which it cannot be asked to translate");
    if (able.empty()) return;
    const corpus::TemporaryFolder out;
    // SQLite alone needs no server, so the lane does the same on every machine.
    run_subcommand(lane,
                   {{"sql", "--dialect", "sqlite", "--seed", std::to_string(lane.options().seed),
                     "--runs", std::to_string(lane.size_or(500))},
                    {"--out", out.path()},
                    able});
  });
}

}  // namespace selfuzz::check
