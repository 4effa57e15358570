// An includer that reads files from disk.
#ifndef BURNISH_COMPAT_GLSLANG_STANDALONE_DIRSTACKFILEINCLUDER_H
#define BURNISH_COMPAT_GLSLANG_STANDALONE_DIRSTACKFILEINCLUDER_H

#include <set>
#include <string>
#include <vector>

#include "../Public/ShaderLang.h"

// A local name is looked for beside each open file, from the innermost out, and a system name in the external folders.
class DirStackFileIncluder : public glslang::TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override;
  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override;
  void releaseInclude(IncludeResult* result) override;

  // The first adds a folder that is searched last, and the second one that is searched first.
  virtual void pushExternalDirectory(const std::string& folder) { external_.push_back(folder); }
  virtual void pushExternalLocalDirectory(const std::string& folder) { external_.insert(external_.begin(), folder); }

  virtual std::set<std::string> getIncludedFiles() { return found_; }

 private:
  void enter(const char* includer, size_t depth);
  IncludeResult* readFirst(const std::vector<std::string>& folders, const char* name);

  std::vector<std::string> open_;  // The folder of each open file.
  std::vector<std::string> external_;
  std::set<std::string> found_;
};

#endif
