#include "ir/op.h"

#include "support/list.h"

namespace burnish::ir {

std::string_view nameOf(Op op) {
  static constexpr const char* kNames[] = {
#define OP(name) #name,
#include "ir/spirv_ops.inc"
// The order matters.
#include "ir/own_ops.inc"
#undef OP
  };
  return kNames[indexOf(op)];
}

}  // namespace burnish::ir
