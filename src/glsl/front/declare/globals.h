#pragma once

#include "glsl/front/declare/interface.h"

// The IR's globals. Most are made only when code uses them.
namespace burnish::glsl {

// Where a variable is in the IR: a global, or one member of a global that is a block.
struct InterfacePlace {
  static constexpr uint32_t kWhole = ~0U;

  ValueId global;
  uint32_t member = kWhole;
};

// After finishInterface and the numbering, if there was no error: completes the blocks, and makes the globals that the
// module keeps even if nothing uses them.
void defineGlobals(Interface& interface);
// For a variable, an instance or a member of an anonymous block; after an instance, `memberIndex` picks a member.
// The global's pointee may be laid out, so take the types of access chains from it, not from the logical type.
InterfacePlace placeOfVariable(Interface& interface, InterfaceVariable& variable);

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
