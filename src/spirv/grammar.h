#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/ids.h"
#include "ir/op.h"
#include "ir/spirv_enums.h"

// SPIR-V's grammar as constant tables: the core instructions and those of GLSL.std.450.
namespace burnish::spirv {

constexpr uint32_t kMagic = 0x07230203;
constexpr uint32_t kLargestId = 0x3FFFFF;

// Positions in a module's header.
constexpr uint32_t kVersionWord = 1;
constexpr uint32_t kGeneratorWord = 2;
constexpr uint32_t kBoundWord = 3;
constexpr uint32_t kSchemaWord = 4;
constexpr uint32_t kHeaderWords = 5;

constexpr std::string_view kGlslSet = "GLSL.std.450";
constexpr std::string_view kPrintfSet = "NonSemantic.DebugPrintf";
constexpr uint32_t kPrintfNumber = 1;  // Of DebugPrintf in its set.

constexpr uint32_t opcodeIn(uint32_t firstWord) {
  return firstWord & 0xFFFF;
}

constexpr uint32_t wordCountIn(uint32_t firstWord) {
  return firstWord >> 16;
}

// `builtIn` is the literal of a BuiltIn decoration.
constexpr bool namesHeap(uint32_t builtIn) {
  const auto named = static_cast<spv::BuiltIn>(builtIn);
  return named == spv::BuiltIn::ResourceHeapEXT || named == spv::BuiltIn::SamplerHeapEXT;
}

// By Stage.
constexpr spv::ExecutionModel kExecutionModels[] = {spv::ExecutionModel::Vertex,
                                                    spv::ExecutionModel::TessellationControl,
                                                    spv::ExecutionModel::TessellationEvaluation,
                                                    spv::ExecutionModel::Geometry,
                                                    spv::ExecutionModel::Fragment,
                                                    spv::ExecutionModel::GLCompute,
                                                    spv::ExecutionModel::TaskEXT,
                                                    spv::ExecutionModel::MeshEXT,
                                                    spv::ExecutionModel::RayGenerationKHR,
                                                    spv::ExecutionModel::IntersectionKHR,
                                                    spv::ExecutionModel::AnyHitKHR,
                                                    spv::ExecutionModel::ClosestHitKHR,
                                                    spv::ExecutionModel::MissKHR,
                                                    spv::ExecutionModel::CallableKHR};

// The FPEncoding of an encoded float.
constexpr uint32_t encodingOf(ir::Scalar scalar) {
  constexpr uint32_t kEncodings[] = {0, 4215, 4214, 4224, 4223, 4225, 4226, 4227};
  return kEncodings[static_cast<uint32_t>(scalar) - static_cast<uint32_t>(ir::Scalar::BF16)];
}

enum class OperandKind : uint8_t {
#include "spirv/operand_kinds.inc"
};

enum class KindCategory : uint8_t { BitEnum, ValueEnum, Id, Literal, Composite };
enum class Quantity : uint8_t { One, Optional, Any };

struct OperandInfo {
  OperandKind kind;
  Quantity quantity;
};

// Part of one of the grammar's arrays.
template <typename T>
struct Slice {
  uint16_t first;
  uint16_t count;

  std::span<const T> items() const;
};

constexpr uint8_t kNeverCore = 0xFF;
constexpr uint8_t kAllIds = 0xFF;

struct Requirement {
  uint8_t coreSinceMinor;               // Before this version of SPIR-V 1, one of the extensions is needed.
  Slice<spv::Capability> capabilities;  // Any one enables it. For a capability: those that it implies.
  Slice<const char*> extensions;
};

struct InstructionInfo {
  const char* name;
  uint16_t number;  // The opcode, or the number within GLSL.std.450.
  bool hasType;
  bool hasResult;
  uint8_t leadingIds;           // How many ids come before the first literal.
  Slice<OperandInfo> operands;  // Without the type and the result.
  Requirement requirement;
};

struct EnumerantInfo {
  const char* name;
  uint32_t value;
  Slice<OperandInfo> parameters;
  Requirement requirement;
};

struct KindInfo {
  KindCategory category;
  Slice<EnumerantInfo> enumerants;
};

// `op` must not be one of the IR's own.
const InstructionInfo& instructionInfo(ir::Op op);
ir::Op opOf(const InstructionInfo& info);
const KindInfo& kindInfo(OperandKind kind);

// These return null for a number that the grammar does not have.
const InstructionInfo* findCoreInstruction(uint32_t opcode);
const InstructionInfo* findExtendedInstruction(uint32_t number);
const EnumerantInfo* findEnumerant(OperandKind kind, uint32_t value);

}  // namespace burnish::spirv
