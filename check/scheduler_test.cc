#include "check/scheduler.h"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

namespace selfuzz::check {
namespace {

TEST(Scheduler, StartsTheLongestFirstEvenIfATaskAddsIt) {
  Scheduler scheduler({});
  std::string order;
  scheduler.add({{}, 1, [&] { order += 'c'; }});
  scheduler.add({{}, 3, [&] {
                   order += 'a';
                   scheduler.add({{}, 2, [&] { order += 'b'; }});
                 }});
  scheduler.run(1);
  EXPECT_EQ(order, "abc");
}

TEST(Scheduler, SharesAHostUpToItsCapAndNoFurther) {
  Scheduler scheduler({2, 1});
  std::latch together(2);
  std::atomic<int> inside = 0, overlaps = 0, done = 0;
  // Neither of these can end unless the other runs beside it.
  for (int task = 0; task < 2; ++task) scheduler.add({{0}, 2, [&] { together.arrive_and_wait(); }});
  for (int task = 0; task < 20; ++task) {
    scheduler.add({{1}, 1, [&] {
                     overlaps += ++inside > 1;
                     std::this_thread::sleep_for(std::chrono::milliseconds(1));
                     --inside;
                     ++done;
                   }});
  }
  scheduler.run(4);
  EXPECT_EQ(overlaps, 0);
  EXPECT_EQ(done, 20);
}

}  // namespace
}  // namespace selfuzz::check
