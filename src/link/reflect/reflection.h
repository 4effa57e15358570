#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "link/type_namer.h"
#include "shader/variables.h"
#include "support/diagnostics.h"

// What an application must know to use finished modules. include/burnish/burnish.h describes each field.
namespace burnish::link::reflect {

constexpr uint32_t kAbsent = ~0U;

using Kind = shader::VariableKind;

struct Dimension {
  uint32_t length = 0;
  uint32_t stride = kAbsent;
  bool isSpecialized = false;

  bool operator==(const Dimension&) const = default;
};

// Of elements, counted through all dimensions. Both ends are included; kAbsent is the end of the array.
struct Range {
  uint32_t first;
  uint32_t last;
};

struct Numbers {
  uint32_t location = kAbsent;
  uint32_t component = kAbsent;
  uint32_t index = kAbsent;
  uint32_t set = kAbsent;
  uint32_t binding = kAbsent;
  uint32_t inputAttachment = kAbsent;
  uint32_t constantId = kAbsent;
  uint32_t offset = kAbsent;
  uint32_t size = kAbsent;
  uint32_t matrixStride = kAbsent;
  bool isRowMajor = false;
  uint64_t defaultBits = 0;

  bool operator==(const Numbers&) const = default;
};

struct Variable {
  Kind kind = Kind::Member;
  Stage stage = Stage::Vertex;
  std::string_view name;
  std::string_view type;
  Numbers numbers;
  double defaultValue = 0;
  std::span<Dimension> dimensions;
  std::span<Variable> members;
  uint32_t users = 0;  // One bit a Stage.
  std::span<Range> active;
};

struct EntryPoint {
  std::string_view name;
  std::array<uint32_t, 3> workgroupSize = {};
  std::array<uint32_t, 3> workgroupSizeIds = {kAbsent, kAbsent, kAbsent};
};

// The modules are in the order of the pipeline. They gain constants, but their code stays. May throw FatalError.
std::span<const Variable> describeVariables(std::span<ir::Module* const> modules, TypeNamer namer,
                                            Diagnostics& diagnostics);

EntryPoint describeEntryPoint(ir::Module& module);

}  // namespace burnish::link::reflect
