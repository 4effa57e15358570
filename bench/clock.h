#pragma once

#include <ctime>

namespace burnish::test {

constexpr int kWarmRuns = 5;

inline double threadSeconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

}  // namespace burnish::test
