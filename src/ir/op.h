#pragma once

#include <cstdint>
#include <string_view>

namespace burnish::ir {

// SPIR-V's core operations, then those of GLSL.std.450, then the IR's own. Numbered densely, to index tables.
enum class Op : uint16_t {
#define OP(name) name,
#include "ir/spirv_ops.inc"
// The order matters.
#include "ir/own_ops.inc"
#undef OP
  Count,
  None = Nop,  // In a table: there is no such operation.
};

constexpr Op kFirstExtendedOp = Op::Round;
constexpr Op kFirstOwnOp = Op::If;

constexpr bool isExtended(Op op) {
  return op >= kFirstExtendedOp && op < kFirstOwnOp;
}

std::string_view nameOf(Op op);

}  // namespace burnish::ir
