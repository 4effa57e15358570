#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "ir/vocabulary.h"
#include "spirv/grammar.h"
#include "spirv/write/section.h"

namespace burnish::spirv {

template <typename T>
void addOnce(List<T>& list, T item) {
  if (std::ranges::find(list, item) == list.end()) list.push(item);
}

// The capabilities and extensions that a module needs. Only what is written is asked for. A capability
// is named even if another implies it, since readers and validation layers do not follow implications.
class Features {
 public:
  explicit Features(const Module& module);

  void need(spv::Capability capability);
  void need(const Requirement& requirement);
  // `value` may be a mask.
  void need(OperandKind kind, uint32_t value);
  void needExtension(std::string_view name);

  bool has(spv::Capability capability) const;

  // Writes every OpCapability and OpExtension.
  void write(Section& out);

 private:
  bool isCore(const Requirement& requirement) const { return requirement.coreSinceMinor <= minorVersion_; }
  void needExtensionOf(const Requirement& requirement);
  void needVersion(uint32_t minorVersion, std::string_view what) const;
  int preference(spv::Capability capability) const;
  void dropIdleCulling();

  Arena& arena_;
  uint32_t minorVersion_;
  bool isClosed_ = false;  // The module came with its own list.
  List<spv::Capability> capabilities_{arena_};
  List<const Requirement*> choices_{arena_};  // Settled last, when one of the alternatives is often there already.
  List<const Requirement*> extensionChoices_{arena_};  // Likewise.
  List<std::string_view> extensions_{arena_};
};

}  // namespace burnish::spirv
