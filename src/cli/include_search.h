#pragma once

#include <burnish/burnish.h>

#include <map>
#include <span>
#include <string>

#include "cli/input_files.h"

namespace burnish::cli {

// Finds one input's #include files: "name" beside the file that includes it, then either form in the -I folders.
class IncludeSearch {
 public:
  IncludeSearch(InputFiles& files, std::span<const std::string> folders, FileIdentity mainFile,
                const std::string& mainName);

  // A burnish_include_callback whose user data is an IncludeSearch.
  static void answer(void* search, burnish_include* include);

 private:
  void search(burnish_include& include);
  bool tryPath(burnish_include& include, const std::string& path);

  InputFiles& files_;
  std::span<const std::string> folders_;
  // A file keeps the name that it was first found by, so that #pragma once holds for every path to it.
  std::map<FileIdentity, std::string> names_;
};

}  // namespace burnish::cli
