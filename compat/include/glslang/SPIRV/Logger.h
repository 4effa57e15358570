// Collects the messages of GlslangToSpv.
#ifndef BURNISH_COMPAT_GLSLANG_SPIRV_LOGGER_H
#define BURNISH_COMPAT_GLSLANG_SPIRV_LOGGER_H

#include <string>

namespace spv {

class SpvBuildLogger {
 public:
  void warning(const std::string& message) { text_ += "warning: " + message + '\n'; }
  void error(const std::string& message) { text_ += "error: " + message + '\n'; }
  std::string getAllMessages() const { return text_; }

 private:
  std::string text_;
};

}  // namespace spv

#endif
