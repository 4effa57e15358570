#pragma once

#include <cstdint>

#include "ir/module.h"
#include "spirv/read/outline.h"

namespace burnish::spirv {

// What an instruction's result has become.
struct Meaning {
  enum class Kind : uint8_t { Unread, Type, ReservedStruct, Value, Function, Block };

  Kind kind = Kind::Unread;
  bool isCoherent = false;  // A type that holds coherent or volatile memory, or a pointer to such memory.
  uint8_t depth = 0;        // Of a type's nesting.
  uint32_t handle = 0;      // A TypeId, ValueId or FunctionId, or the number of a block in its function.
};

// The name and decorations of a result.
struct Description {
  ir::Symbol symbol;
  ir::Flags flags = ir::Flags::None;
  bool isCoherent = false;
};

// Reads what one entry point needs. types.cpp has the types, constants.cpp the constants, entry_point.cpp the modes
// and the interface, heap_access.cpp the descriptor heaps, checks.cpp `check`, and module_reader.cpp the rest.
class ModuleReader {
 public:
  ModuleReader(Binary& source, const Outline& outlineOfSource, const ReadOptions& options, ir::Module& target);

  void read(const Instruction& entryPoint);

  Meaning& meaningOf(const Instruction& definition) { return meanings_[binary.positionOf(definition)]; }
  Meaning& meaningOf(uint32_t id, const Instruction& user) { return meaningOf(binary.definitionOf(id, user)); }
  ir::TypeId typeOf(uint32_t id, const Instruction& user);
  // Not Void.
  ir::TypeId valueTypeOf(uint32_t id, const Instruction& user);
  // The first use of a function declares it, and puts it in line to be read.
  ir::FunctionId functionOf(uint32_t id, const Instruction& user);
  // A constant, a global variable, a string or a type, as an operand.
  ir::ValueId operandOf(uint32_t id, const Instruction& user);
  const Instruction& importOf(const Instruction& extInst) const;

  // Of a variable, a parameter, a function or a constant.
  Description describe(const Instruction& definition);
  // The initializer, if it has one.
  ir::ValueId initializerOf(const Instruction& variable);
  bool isLogicalPointer(ir::TypeId type) const {
    return module.types.isPointer(type) && module.types.storageOf(type) != spv::StorageClass::PhysicalStorageBuffer;
  }
  // The variable that an OpUntypedAccessChainKHR into a descriptor heap indexes.
  ir::ValueId heapViewOf(const Instruction& chain, ir::TypeId pointer);
  // Refuses an instruction whose operands the passes or the writer could not bear.
  void check(const Instruction& source, const ir::Inst& inst) const;

  Binary& binary;
  const Outline& outline;
  ir::Module& module;

 private:
  struct HeapView {
    ir::TypeId pointer;
    uint32_t stride;
    ir::ValueId variable;
  };

  bool describesHeap(const Instruction& inst) const;
  void readDeclaration(const Instruction& inst);
  void readType(const Instruction& inst);
  ir::TypeId readNumericType(const Instruction& inst);
  ir::TypeId readFloatType(const Instruction& inst);
  ir::TypeId readImageType(const Instruction& inst);
  ir::TypeId readArrayType(const Instruction& inst);
  ir::TypeId readStructType(const Instruction& inst);
  ir::TypeId readPointerType(const Instruction& inst);
  ir::TypeId readOtherType(const Instruction& inst);
  void readForwardPointer(const Instruction& inst);
  void readMembers(const Instruction& inst, std::span<ir::Member> members);
  ir::TypeId partOf(const Instruction& whole, uint32_t id);
  uint32_t strideOf(const Instruction& type);
  ir::Decoration plainDecoration(const Annotation& annotation) const;

  ir::ValueId readScalar(const Instruction& inst);
  ir::ValueId readComposite(const Instruction& inst);
  ir::ValueId readNull(const Instruction& inst);
  ir::ValueId readSpecOperation(const Instruction& inst);
  ir::ValueId constantOf(uint32_t id, const Instruction& user);
  ir::ValueId readGlobal(const Instruction& inst);
  void readAnnotations();

  Stage stageOf(const Instruction& entryPoint) const;
  void readModes(const Instruction& entryPoint);
  void settleWorkgroupSize();
  void chooseRoots(const Instruction& entryPoint);
  bool staysUnused(ir::ValueId variable, bool isListed) const;

  const ReadOptions& options_;
  std::span<Meaning> meanings_;
  List<const Instruction*> functions_;  // By FunctionId.
  List<const Instruction*> globals_;
  List<HeapView> heapViews_;
  List<ir::ValueId> operands_;
  ir::ValueId workgroupSize_ = ir::ValueId::None;
  SourceLoc loc_ = SourceLoc::None;
};

}  // namespace burnish::spirv
