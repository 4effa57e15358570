#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/operations/functions.h"

// What memory qualifiers, scopes and semantics become. Under the Vulkan memory model each access carries its
// qualifiers; else the variable does. `qualifiers` are bits of Qualifier.
namespace burnish::glsl {

// SPIR-V's memory operands, or those of an image or a tensor.
struct AccessOperands {
  // Empty when there is nothing to say.
  std::span<const uint32_t> literals() const { return {words, words[0] == 0 ? 0U : words[1] == 0 ? 1U : 2U}; }

  uint32_t words[2] = {};  // The mask, then the alignment.
  ValueId scope = ValueId::None;
};

enum class Accessed : uint8_t { Pointer, Texel, TensorElement };

// `alignment` is zero unless the access is through a buffer reference.
AccessOperands accessOperands(Module& module, Accessed what, bool reads, uint32_t qualifiers, uint32_t alignment = 0);

// The scope of coherent memory, and of the atomics and barriers that name none.
spv::Scope defaultScope(const Module& module);
ValueId scopeOperand(Module& module, spv::Scope scope);
ValueId semanticsOperand(Module& module, uint32_t storage, uint32_t semantics);

// For arguments of the roles Scope, StorageSemantics and Semantics, which are known constants. A call that only the
// Vulkan memory model has a meaning for selects that model.
bool checkScopesAndSemantics(const FrontContext& context, const BuiltInOverload& overload,
                             std::span<const BuiltInArgument> arguments);

void needCapability(Module& module, spv::Capability capability);
void needSpirvExtension(Module& module, std::string_view name);
// For a use of something of this extension: what the code that is written would not ask for, or would ask for under the
// name of a later extension, which the devices in question may lack.
void needFeaturesOf(Module& module, Extension extension);

}  // namespace burnish::glsl
