#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "cli/system.h"

namespace burnish::cli {

// Every file that one run reads, so that no output replaces it. Any number of threads may use it.
class InputFiles {
 public:
  // Reads each path once. The contents last as long as this object.
  const FileContents& read(const std::string& path);
  // For a file that is needed only for a moment. The path may be kStandardStream, which gives the same each time.
  FileContents readUnkept(const std::string& path);
  // For a file that will be read later.
  void announce(const std::string& path);

  // The first path by which the file was met, if it is an input.
  std::optional<std::string> nameOf(FileIdentity id) const;

 private:
  FileContents standardInput();
  void note(FileIdentity id, const std::string& path);

  mutable std::mutex mutex_;
  std::map<std::string, FileContents> kept_;
  std::optional<FileContents> standardInput_;
  std::map<FileIdentity, std::string> names_;
};

// The message for a FileContents::error.
std::string cannotRead(std::string_view name, int error);

// In either byte order.
bool hasSpirvMagic(std::string_view bytes);

}  // namespace burnish::cli
