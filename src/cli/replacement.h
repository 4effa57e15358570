#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "cli/system.h"

namespace burnish::cli {

// An output, once its symbolic links are followed.
struct Destination {
  std::string path;  // As the user knows it.
  std::string target;
  FileStatus status;
};

[[noreturn]] void cannotWrite(const std::string& path, int error);

// Writes and removes regular files, all or none. The arguments must outlive it. Every method may throw Failure.
class Replacement {
 public:
  // These change nothing that anyone can see.
  void write(const Destination& destination, std::string_view bytes);
  void remove(const std::string& path);

  // Files have temporary names only during this call, so an interrupt must wait for it.
  void commit();

 private:
  enum class State : uint8_t {
    Waiting,
    Named,     // The temporary name has the new file.
    Created,   // The target has the new file, and had none before.
    Swapped,   // The temporary name has the old file.
    Replaced,  // The old file is gone.
  };

  struct Step {
    Step(const std::string& pathToShow, const std::string& targetPath) : path(pathToShow), target(targetPath) {}

    const std::string& path;
    const std::string& target;
    std::optional<NewFile> file;  // None for a removal.
    bool exists = true;
    std::string temporary;
    State state = State::Waiting;
  };

  static int nameTemporarily(Step& step);
  static int putInPlace(Step& step, bool isLast);
  static void undo(const Step& step);

  std::deque<Step> steps_;
};

}  // namespace burnish::cli
