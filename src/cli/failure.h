#pragma once

#include <string>

namespace burnish::cli {

enum class ExitStatus : int { Success = 0, Refused = 1, WrongUsage = 2 };

// Ends the work on one input, or on the command line. The message is printed after "burnish: error: ".
struct Failure {
  ExitStatus status;
  std::string message;
};

[[noreturn]] inline void refuse(std::string message) {
  throw Failure{ExitStatus::Refused, std::move(message)};
}

[[noreturn]] inline void wrongUsage(std::string message) {
  throw Failure{ExitStatus::WrongUsage, std::move(message)};
}

inline std::string quoted(std::string_view text) {
  return std::string("'").append(text).append("'");
}

}  // namespace burnish::cli
