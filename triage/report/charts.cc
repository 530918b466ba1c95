#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "triage/report/sections.h"

namespace selfuzz::triage {
namespace {

struct ChartPoint {
  double seconds, value;
};

// The least of 2, 4, 6, 8, 10, 20, 30, 40... that is at least `value`; each has a round half.
double axis_end(double value) {
  const double power = std::pow(10, std::floor(std::log10(std::max(value, 2.0))));
  for (const double step : {1, 2, 3, 4, 6, 8})
    if (step * power >= std::max(value, 2.0) && step * power != 3) return step * power;
  return 10 * power;
}

std::string chart_html(std::string_view title, const std::vector<ChartPoint>& points) {
  constexpr double kLeft = 44, kRight = 312, kTop = 12, kBottom = 152;
  const double top = axis_end(std::ranges::max(points, {}, &ChartPoint::value).value);
  const double end = points.back().seconds;
  const auto x_of = [&](double seconds) { return std::lerp(kLeft, kRight, seconds / end); };
  const auto y_of = [&](double value) { return std::lerp(kBottom, kTop, value / top); };

  std::string axes, line;
  for (const auto& [share, anchor] : {std::pair{0.0, "start"}, {0.5, "middle"}, {1.0, "end"}}) {
    axes += fmt::format(
        R"(<path class="grid" d="M{0} {1}H{2}"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)",
        kLeft, y_of(top * share), kRight, kLeft - 6, y_of(top * share) + 4,
        short_count(top * share));
    axes += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="{}">{}</text>)", x_of(end * share),
                        kBottom + 18, anchor, short_duration(end * share));
  }
  for (const auto& [seconds, value] : points)
    line += fmt::format("{:.1f},{:.1f} ", x_of(seconds), y_of(value));
  return fmt::format(R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 320 178" role="img" )"
                     R"(aria-label="{0} over time">{1}<polygon points="{2}{3},{5} {4},{5}"/>)"
                     R"(<polyline points="{2}"/></svg></figure>)",
                     title, axes, line, kRight, kLeft, kBottom);
}

// At most some hundred samples, each later than the one before, from the start to the last.
std::vector<corpus::Sample> thinned(const std::vector<corpus::Sample>& timeline) {
  constexpr double kSteps = 120;
  std::vector<corpus::Sample> kept = {{}};
  for (const corpus::Sample& sample : timeline) {
    const double gap = sample.seconds - kept.back().seconds;
    if (gap > 0 && (gap >= timeline.back().seconds / kSteps || &sample == &timeline.back()))
      kept.push_back(sample);
  }
  return kept;
}

}  // namespace

std::string short_count(double count) {
  if (count >= 999.5e6) return fmt::format("{:.3g}G", count / 1e9);
  if (count >= 999.5e3) return fmt::format("{:.3g}M", count / 1e6);
  if (count >= 999.5) return fmt::format("{:.3g}k", count / 1e3);
  return fmt::format("{:.3g}", count);
}

std::string short_duration(double seconds) {
  if (seconds >= 7200) return fmt::format("{:.1f} h", seconds / 3600);
  if (seconds >= 120) return fmt::format("{:.3g} min", seconds / 60);
  return fmt::format("{:.{}f} s", seconds, seconds > 0 && seconds < 10 ? 1 : 0);
}

std::string charts_section(const corpus::RunRecord& run) {
  const std::vector<corpus::Sample> samples = thinned(run.timeline);
  if (samples.size() < 2) return "<p class=\"aside\">The run was too short to be sampled.</p>";
  std::vector<ChartPoint> coverage = {{}}, findings = {{}}, speed;
  corpus::Sample counted;
  for (size_t index = 1; index < samples.size(); ++index) {
    const corpus::Sample &before = samples[index - 1], &now = samples[index];
    coverage.emplace_back(now.seconds, now.coverage);
    findings.emplace_back(now.seconds, before.findings);
    findings.emplace_back(now.seconds, now.findings);
    // Programs are counted a batch at a time, so a rate needs a sample at which the count rose.
    if (now.programs <= counted.programs && index + 1 < samples.size()) continue;
    const double rate =
        (now.programs - std::min(now.programs, counted.programs)) / (now.seconds - counted.seconds);
    if (speed.empty()) speed.emplace_back(0, rate);
    speed.emplace_back(now.seconds, rate);
    counted = now;
  }
  return fmt::format("<div class=\"charts\">{}{}{}</div>",
                     chart_html("Coverage features", coverage),
                     chart_html("Programs a second", speed), chart_html("Findings", findings));
}

}  // namespace selfuzz::triage
