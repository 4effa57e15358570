#pragma once

#include <map>
#include <string>
#include <string_view>

namespace burnish::stand_in {

constexpr const char* kNoHlsl = "HLSL is not supported: Burnish compiles only GLSL";

// Other libraries' setters cannot fail, so a setting that Burnish cannot heed fails the compilations that use it.
class Refusals {
 public:
  // Both strings are literals. A later call for the same setting replaces this one.
  void refuseIf(bool isRefused, std::string_view setting, std::string_view reason) {
    if (isRefused) {
      reasons_[setting] = reason;
    } else {
      reasons_.erase(setting);
    }
  }

  size_t count() const { return reasons_.size(); }

  // One line for each.
  std::string text(std::string_view prefix) const {
    std::string lines;
    for (const auto& [setting, reason] : reasons_)
      lines.append(prefix).append(setting).append(": ").append(reason) += '\n';
    return lines;
  }

 private:
  std::map<std::string_view, std::string_view> reasons_;
};

}  // namespace burnish::stand_in
