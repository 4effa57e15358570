#pragma once

#include <string>

#include "support/text.h"

namespace burnish::test {

// The module of a test in SPIR-V assembly, in a temporary file.
class AssembledFile {
 public:
  explicit AssembledFile(const std::string& sourcePath);
  AssembledFile(const AssembledFile&) = delete;
  AssembledFile& operator=(const AssembledFile&) = delete;
  ~AssembledFile();

  const Words& words() const { return words_; }
  const std::string& path() const { return path_; }

 private:
  Words words_;
  std::string path_;
};

}  // namespace burnish::test
