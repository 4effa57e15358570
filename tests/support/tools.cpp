#include "support/tools.h"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "support/text.h"

namespace burnish::test {

bool maySkip() {
  const char* ci = std::getenv("CI");
  return ci == nullptr || std::string_view(ci) != "true";
}

int reportMissing(const MissingTool& missing) {
  std::printf("%s: %s\n", maySkip() ? "skipped" : "error", missing.what());
  return maySkip() ? kExitSkipped : EXIT_FAILURE;
}

std::optional<std::string> findBeside(std::string_view program, std::string_view file) {
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(path != nullptr ? path : "", ':')) {
    const std::string executable = concat(folder, "/", program);
    std::string wanted = concat(folder, "/../", file);
    if (access(executable.c_str(), X_OK) == 0 && access(wanted.c_str(), F_OK) == 0) return wanted;
  }
  return std::nullopt;
}

SharedLibrary::SharedLibrary(const std::string& path, Symbols symbols)
    : handle_(dlopen(path.c_str(), RTLD_NOW | (symbols == Symbols::Shared ? RTLD_GLOBAL : RTLD_LOCAL))) {
  if (handle_ == nullptr) throw std::runtime_error(dlerror());
}

void* SharedLibrary::address(const char* name) const {
  void* symbol = dlsym(handle_, name);
  if (symbol == nullptr) throw std::runtime_error(dlerror());
  return symbol;
}

}  // namespace burnish::test
