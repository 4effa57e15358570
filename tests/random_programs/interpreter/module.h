#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#define SPV_ENABLE_UTILITY_CODE
#include <spirv/unified1/spirv.hpp>

namespace burnish::test::interpreter {

using spv::Id;

struct Instruction {
  spv::Op op;
  Id type = 0;
  Id result = 0;
  std::span<const uint32_t> operands;
};

class Decorations {
 public:
  void add(std::span<const uint32_t> words) { all_.emplace_back(words[0], words.size() > 1 ? words[1] : 0); }
  bool has(spv::Decoration decoration) const { return find(decoration).has_value(); }
  std::optional<uint32_t> find(spv::Decoration decoration) const {
    for (const auto& [kind, value] : all_) {
      if (kind == decoration) return value;
    }
    return std::nullopt;
  }

 private:
  std::vector<std::pair<uint32_t, uint32_t>> all_;
};

// A value is a flat row of cells: one for each scalar, and two for a pointer or an image.
struct Type {
  spv::Op op = spv::OpNop;
  uint32_t cells = 0;
  spv::Op scalar = spv::OpNop;  // of a scalar, vector or matrix
  bool isSigned = false;
  Id element = 0;       // of a vector, matrix, array or pointer
  uint32_t length = 0;  // in elements or members
  spv::StorageClass storage = spv::StorageClassMax;
  std::vector<Id> members;

  Id part(uint32_t index) const { return op == spv::OpTypeStruct ? members[index] : element; }
};

struct Block {
  Id label = 0;
  Id merge = 0;
  Id continueTarget = 0;
  std::vector<Instruction> phis;
  std::vector<Instruction> body;  // the last one ends the block
};

// What the module says of one id.
struct Definition {
  Decorations decorations;
  std::vector<Decorations> memberDecorations;
  Id typeOfValue = 0;
  uint32_t firstCell = 0;  // among those of all values
  uint32_t literal = 0;    // of a scalar constant
  Type type;
  Block block;
  Id entryBlock = 0;  // of a function
  std::vector<Id> parameters;
};

// A valid module with one entry point, decoded.
class Module {
 public:
  explicit Module(std::vector<uint32_t> binary);
  Module(const Module&) = delete;
  Module(Module&&) = default;

  const Definition& operator[](Id id) const { return definitions[id]; }
  const Type& type(Id id) const { return definitions[id].type; }
  const Type& typeOf(Id value) const { return type(definitions[value].typeOfValue); }
  // Where a part of a composite begins among its cells.
  uint32_t firstCellOfPart(const Type& whole, uint32_t index) const;

  std::vector<uint32_t> words;
  std::vector<Definition> definitions;
  std::vector<Instruction> globals;  // constants and variables
  std::set<uint32_t> capabilities;
  std::set<std::string> extensions;
  bool relaxesPrecision = false;
  spv::ExecutionModel stage = spv::ExecutionModelMax;
  Id entryPoint = 0;
  uint32_t cells = 0;

 private:
  bool readDeclaration(const Instruction& instruction);
  void readType(const Instruction& instruction);
  void readCode(const Instruction& instruction);

  Id function_ = 0;
  Id block_ = 0;
};

}  // namespace burnish::test::interpreter
