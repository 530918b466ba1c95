#include "harness/roster.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <stdexcept>

#include "corpus/terminal.h"
#include "harness/adapter.h"
#include "harness/language_probe.h"
#include "harness/signals_blocked.h"
#include "harness/stand_in.h"
#include "harness/stock_runner.h"

namespace selfuzz::harness {
namespace {

// Calls work(0) to work(count - 1) at once, and rethrows the first exception.
template <typename Work>
void side_by_side(size_t count, const Work& work) {
  std::vector<std::future<void>> others;
  {
    // libFuzzer's alarm is lost on any thread but its own.
    const SignalsBlocked blocked;
    for (size_t index = 1; index < count; ++index)
      others.push_back(std::async(std::launch::async, work, index));
  }
  if (count > 0) work(0);
  for (auto& other : others) other.get();
}

bool is_seconded(const Answer& answer, const Answers& all) {
  return answer.status == Status::answered &&
         std::ranges::count(all, answer.line, &Answer::line) > 1;
}

}  // namespace

std::unique_ptr<Transport> start_host(const Launch& launch) {
  if (launch.info.persistent) return std::make_unique<Adapter>(launch);
  return std::make_unique<StockRunner>(launch);
}

std::string RosterOptions::flags() const {
  std::string text;
  for (const auto& host : hosts) text += " --host " + corpus::shell_quote(host);
  for (const auto& batch : batches) text += " --batch " + corpus::shell_quote(batch);
  for (const auto& checkout : checkouts)
    text += " --checkout " + corpus::shell_quote(checkout.string());
  if (!use_model) text += " --no-model";
  return text.erase(0, 1);
}

Roster::Roster(const RosterOptions& options) : options_(options) {
  const std::vector<Launch> launches = plan_launches(options);
  transports_.resize(launches.size());
  stand_ins_.resize(launches.size());
  hosts_.resize(launches.size());
  side_by_side(launches.size(), [&](size_t host) {
    transports_[host] = start_host(launches[host]);
    hosts_[host] = transports_[host]->info();
    if (options.stand_ins) stand_ins_[host] = StandIn::start(launches[host]);
    if (stand_ins_[host]) hosts_[host].takes_small_batches = true;
  });

  constexpr double kQuickFactor = 5;
  const double slowest = std::ranges::max(launches, {}, &Launch::seconds_per_unit).seconds_per_unit;
  for (size_t host = 0; host < launches.size(); ++host) {
    if (kQuickFactor * launches[host].seconds_per_unit <= slowest) quick_hosts_.push_back(host);
  }

  std::vector<std::filesystem::path> checkouts;
  checkouts.reserve(launches.size());
  for (const Launch& launch : launches) checkouts.push_back(launch.checkout);
  language_ = probe_language(*this, checkouts);
  is_of_other_version_ = !language_.modelled;
  language_.modelled = language_.modelled && options.use_model;

  if (options.needs_two_opinions && hosts_.size() == 1 && !language_.modelled) {
    throw std::runtime_error(fmt::format(
        "{} is the only opinion, because {}: add another host", hosts_.front().name,
        options.use_model ? "the model is of another language version" : "the model is off"));
  }
}

Roster::~Roster() = default;

const RosterOptions& Roster::options() const { return options_; }
const std::vector<HostInfo>& Roster::hosts() const { return hosts_; }
const model::Language& Roster::language() const { return language_; }

std::vector<Answers> Roster::run(std::span<const Request> requests, const RunOptions& options) {
  std::vector<Answers> answers(requests.size(), Answers(hosts_.size()));
  // A fresh runner is slow to start, and has little to add to an answer that another host gives
  // too.
  const bool spares_runners = options.alone && options.provisional;
  RunOptions warm = options;
  warm.alone = false;
  std::vector<size_t> asked;
  for (size_t host = 0; host < hosts_.size(); ++host)
    if (options.only.empty() || std::ranges::count(options.only, host) > 0) asked.push_back(host);
  side_by_side(asked.size(), [&](size_t turn) {
    const size_t host = asked[turn];
    std::vector<Job> jobs;
    jobs.reserve(requests.size());
    for (size_t index = 0; index < requests.size(); ++index)
      jobs.push_back({&requests[index], &answers[index][host]});
    if (!stand_ins_[host]) return transports_[host]->run(std::move(jobs), options);
    stand_ins_[host]->run(*transports_[host], std::move(jobs), spares_runners ? warm : options);
  });
  if (!spares_runners) return answers;
  for (size_t index = 0; index < requests.size(); ++index) {
    for (size_t host = 0; host < hosts_.size(); ++host) {
      Answer& answer = answers[index][host];
      if (!stand_ins_[host] || answer.status == Status::not_asked ||
          is_seconded(answer, answers[index]))
        continue;
      transports_[host]->run({{&requests[index], &answer}}, options);
    }
  }
  return answers;
}

void Roster::restart() {
  for (const auto& transport : transports_) transport->restart();
  for (const auto& stand_in : stand_ins_) {
    if (stand_in) stand_in->restart();
  }
}

}  // namespace selfuzz::harness
