#pragma once

#include <map>
#include <mutex>
#include <string>

#include "cli/files.h"

namespace burnish::cli {

// Reads each path once, for any number of threads.
class FileCache {
 public:
  // The contents last as long as the cache.
  const FileContents& read(const std::string& path) {
    const std::lock_guard lock(mutex_);
    const auto known = files_.find(path);
    return (known != files_.end() ? known : files_.emplace(path, readFile(path)).first)->second;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, FileContents> files_;
};

}  // namespace burnish::cli
