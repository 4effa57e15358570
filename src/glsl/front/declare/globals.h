#pragma once

#include "glsl/front/declare/interface.h"

// The IR's globals. Most are made only when code uses them.
namespace burnish::glsl {

// A resource's layout and type may give its global another.
StorageClass storageClassOf(Storage storage);
// After finishInterface and the numbering, if there was no error: completes the blocks, and makes the globals that the
// module keeps even if nothing uses them.
void defineGlobals(Interface& interface);

// Whether it is one member of its global, at `memberIndex`.
inline bool isPartOfGlobal(const InterfaceVariable& variable) {
  return variable.parent != nullptr && !variable.parent->isSplit;
}

// The global's pointee may be laid out, so take the types of access chains from it, not from the logical type.
ValueId globalOf(Interface& interface, InterfaceVariable& variable);

class InterfaceLookup final : public GlobalLookup {
 public:
  explicit InterfaceLookup(Interface& interface) : interface_(interface) {}

  ValueId variableAt(StorageClass storage, uint32_t location) override;
  ValueId taskPayload() override;
  uint32_t referenceStride(TypeId reference) override;

 private:
  Interface& interface_;
};

}  // namespace burnish::glsl
