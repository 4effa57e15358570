#pragma once

#include <optional>
#include <string>

#include "support/tools.h"

namespace burnish::test {

// Mesa's GLSL compiler, with its cache off, in contexts that need no window. Throws MissingTool without it.
class Mesa {
 public:
  Mesa();

  std::string version() const;
  // The time that glCompileShader takes, or nothing if it refuses the shader. `path` gives the stage.
  std::optional<double> secondsToCompile(const std::string& text, const std::string& path, bool isEs) const;

 private:
  template <typename Function>
  Function* gl(const char* name) const {
    return reinterpret_cast<Function*>(egl_.find<void*(const char*)>("eglGetProcAddress")(name));
  }
  void makeCurrent(bool isEs) const;

  SharedLibrary egl_;
  void* display_;
  void* desktopContext_;
  void* esContext_;
};

}  // namespace burnish::test
