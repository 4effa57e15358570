#pragma once

#include <cstdint>

#include "ir/queries.h"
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
  Flags flags = Flags::None;
  bool isCoherent = false;
};

// Reads what one entry point needs. types.cpp has the types, constants.cpp the constants, entry_point.cpp the modes
// and the interface, heap_access.cpp the descriptor heaps, checks.cpp `check`, and module_reader.cpp the rest.
class ModuleReader {
 public:
  ModuleReader(Binary& source, const Outline& outlineOfSource, const ReadOptions& options, Module& target)
      : binary(source), outline(outlineOfSource), module(target), options_(options) {}

  void read(const Instruction& entryPoint);

  Meaning& meaningOf(const Instruction& definition) { return meanings_[binary.positionOf(definition)]; }
  Meaning& meaningOf(uint32_t id, const Instruction& user) { return meaningOf(binary.definitionOf(id, user)); }
  TypeId typeOf(uint32_t id, const Instruction& user);
  // Not Void.
  TypeId valueTypeOf(uint32_t id, const Instruction& user);
  // The first use of a function declares it, and puts it in line to be read.
  FunctionId functionOf(uint32_t id, const Instruction& user);
  // A constant, a global variable, a string or a type, as an operand.
  ValueId operandOf(uint32_t id, const Instruction& user);
  const Instruction& importOf(const Instruction& extInst) const;

  // Of a variable, a parameter, a function or a constant.
  Description describe(const Instruction& definition);
  // The initializer, if it has one.
  ValueId initializerOf(const Instruction& variable);
  bool isLogicalPointer(TypeId type) const {
    return module.types.isPointer(type) && module.types.storageOf(type) != StorageClass::PhysicalStorageBuffer;
  }
  // The variable that an OpUntypedAccessChainKHR into a descriptor heap indexes.
  ValueId heapViewOf(const Instruction& chain, TypeId pointer);
  // Refuses an instruction whose operands the passes or the writer could not bear.
  void check(const Instruction& source, const Inst& inst) const;

  Binary& binary;
  const Outline& outline;
  Module& module;

 private:
  struct HeapView {
    TypeId pointer;
    uint32_t stride;
    ValueId variable;
  };

  bool describesHeap(const Instruction& inst) const;
  void readDeclaration(const Instruction& inst);
  void readType(const Instruction& inst);
  TypeId readScalarType(const Instruction& inst) const;
  TypeId readVectorOrMatrixType(const Instruction& inst);
  TypeId readImageType(const Instruction& inst);
  TypeId readArrayType(const Instruction& inst);
  TypeId readStructType(const Instruction& inst);
  TypeId readPointerType(const Instruction& inst);
  TypeId readParameterizedType(const Instruction& inst);
  void readForwardPointer(const Instruction& inst);
  void readMembers(const Instruction& inst, std::span<ir::Member> members);
  TypeId partOf(const Instruction& whole, uint32_t id);
  uint32_t strideOf(const Instruction& type);
  ir::Decoration plainDecoration(const Annotation& annotation) const;

  ValueId readScalar(const Instruction& inst);
  ValueId readComposite(const Instruction& inst);
  ValueId readNull(const Instruction& inst);
  ValueId readSpecOperation(const Instruction& inst);
  ValueId constantOf(uint32_t id, const Instruction& user);
  ValueId readGlobal(const Instruction& inst);
  void readAnnotations();

  Stage stageOf(const Instruction& entryPoint) const;
  void readModes(const Instruction& entryPoint);
  void settleWorkgroupSize();
  void chooseRoots(const Instruction& entryPoint);
  bool staysUnused(ValueId variable, bool isListed) const;

  const ReadOptions& options_;
  std::span<Meaning> meanings_ = module.arena.filled<Meaning>(binary.instructions().size());
  List<const Instruction*> functions_{module.arena};  // By FunctionId.
  List<const Instruction*> globals_{module.arena};
  List<HeapView> heapViews_{module.arena};
  List<ValueId> operands_{module.arena};
  ValueId workgroupSize_ = ValueId::None;
  SourceLoc loc_ = SourceLoc::None;
};

}  // namespace burnish::spirv
