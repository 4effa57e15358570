#pragma once

#include <functional>
#include <string>
#include <vector>

namespace burnish::test {

struct ProcessResult {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
  double seconds = 0;  // Of CPU time.
  long peakKiB = 0;    // never below the caller's own heap, which the child has until it executes the program
};

// Runs `body` in a copy of this process, which exits with the status that it returns.
ProcessResult runInChild(const std::function<int()>& body);

// Runs a program, found on PATH, to its end.
ProcessResult runProcess(std::vector<std::string> arguments);

}  // namespace burnish::test
