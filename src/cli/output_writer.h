#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <span>
#include <string>
#include <vector>

#include "cli/input_files.h"
#include "cli/replacement.h"

namespace burnish::cli {

struct OutputFile {
  std::string path;
  std::string bytes;
  bool mayReplaceModule = false;  // Even one that is an input.
};

// What one compilation or link writes: all of it, or nothing.
struct OutputSet {
  std::vector<OutputFile> files;
  size_t moduleCount = 0;               // The modules are the last of the files.
  std::string folder;                   // To make first, if it is missing.
  std::vector<std::string> staleFiles;  // To remove, where an earlier link may have left them.
  bool looksLikeSource = false;         // A file with a stale file's name may then be the user's own.
  size_t job = 0;                       // As given to OutputWriter::reserve.
};

// Writes the outputs of one run, none over an input or over another output. Every method may throw Failure.
class OutputWriter {
 public:
  explicit OutputWriter(const InputFiles& inputs) : inputs_(inputs) {}

  // A run of several jobs names all its outputs first, and has announced its sources. Gives the job that has the
  // file already, under any path, or else nothing.
  std::optional<size_t> reserve(const std::string& path, size_t job);

  // Whether the set would replace a file that a later job could still include. It must then wait for all jobs.
  static bool mustWait(const OutputSet& set);

  // Makes the file's folder, and fails now as writing the file later would, as far as that can be told.
  static void prepare(const std::string& path);

  // Any number of threads may call this, if `watchInterrupts` came before they started.
  void write(const OutputSet& set);
  void watchInterrupts();

 private:
  void checkNotInput(const Destination& destination) const;
  void checkDistinct(std::span<const Destination> destinations, size_t job) const;
  bool isStale(const std::string& path, const OutputSet& set, std::span<const Destination> destinations) const;

  const InputFiles& inputs_;
  std::map<std::string, size_t> jobs_;  // By the canonical path of each reserved file.
  std::shared_mutex committing_;        // Shared by the writers, and taken alone by an interrupt.
  std::mutex entrance_;                 // Keeps new writers from holding an interrupt off.
  std::optional<InterruptWatcher> watcher_;
};

}  // namespace burnish::cli
