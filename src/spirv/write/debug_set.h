#pragma once

#include <cstdint>
#include <string_view>

#include "spirv/write/declarations.h"

namespace burnish::spirv {

// The instructions of NonSemantic.Shader.DebugInfo.100 that Burnish writes.
enum class DebugOp : uint32_t {
  InfoNone = 0,
  CompilationUnit = 1,
  TypeBasic = 2,
  TypeArray = 5,
  TypeVector = 6,
  TypeFunction = 8,
  TypeComposite = 10,
  TypeMember = 11,
  GlobalVariable = 18,
  Function = 20,
  LexicalBlock = 21,
  Scope = 23,
  InlinedAt = 25,
  LocalVariable = 26,
  Declare = 28,
  Value = 29,
  Expression = 31,
  Source = 35,
  FunctionDefinition = 101,
  SourceContinued = 102,
  Line = 103,
  EntryPoint = 107,
  TypeMatrix = 108,
};

struct DebugFlag {
  enum : uint32_t { None = 0, Public = 0x3, Local = 0x4, Definition = 0x8, Optimized = 0x2000 };
};

// Encodes that set's instructions, all of whose operands are ids.
class DebugSet {
 public:
  DebugSet(Module& module, Declarations& declarations) : module_(module), declarations_(declarations) {
    if (module.target.spirv < SpirvVersion::V1_6) declarations.features.needExtension("SPV_KHR_non_semantic_info");
  }

  Id write(Section& out, DebugOp op, Words operands = {}) {
    const Id id = declarations_.newId();
    out.write(Op::ExtInst, {void_, id, set_, indexOf(op)}, operands);
    return id;
  }
  // Outside functions.
  Id define(DebugOp op, Words operands = {}) { return write(declarations_.definitions, op, operands); }
  Id number(uint32_t value) { return declarations_.valueId(module_.uintConstant(value)); }
  Id text(std::string_view value) { return declarations_.stringId(value); }

 private:
  Module& module_;
  Declarations& declarations_;
  Id set_ = declarations_.otherSetId("NonSemantic.Shader.DebugInfo.100");
  Id void_ = declarations_.typeId(TypeId::Void);
};

}  // namespace burnish::spirv
