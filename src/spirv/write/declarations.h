#pragma once

#include <cstdint>
#include <span>

#include "spirv/write/feature_rules.h"
#include "spirv/write/features.h"
#include "spirv/write/section.h"

namespace burnish::spirv {

inline bool isCooperative(const ir::Types& types, TypeId type) {
  if (!types.isParameterized(type)) return false;
  return types[type].declaration == Op::TypeCooperativeMatrixKHR ||
         types[type].declaration == Op::TypeCooperativeMatrixNV;
}

// A variable with the built-in ResourceHeapEXT or SamplerHeapEXT stands for that heap, seen as an array of its
// descriptors. It may have an ArrayStride. Only access chains use it. With an Offset, its index counts bytes, and its
// element may be a struct of plain data.
bool isHeapView(const Module& module, ValueId value);

// Whether an access chain starts, perhaps through others, at a view of what is no buffer.
bool pointsIntoHeap(const Module& module, ValueId pointer);

// Gives out ids, and writes each type, constant and global variable when it is first asked for. So ids are dense,
// and nothing unused is written.
class Declarations {
  Module& module_;

 public:
  Declarations(Module& module, bool withNames);

  Id newId() { return bound_++; }
  Id bound() const { return bound_; }

  Id typeId(TypeId type) {
    if (indexOf(type) < typeIds_.size() && typeIds_[indexOf(type)] != 0) return typeIds_[indexOf(type)];
    return declareType(type);
  }

  // Of a module-level value, or of one that `bind` was told of.
  Id valueId(ValueId value) {
    if (indexOf(value) < valueIds_.size() && valueIds_[indexOf(value)] != 0) return valueIds_[indexOf(value)];
    return declareValue(value);
  }

  // Zero for a value that has not been written.
  Id knownId(ValueId value) const { return indexOf(value) < valueIds_.size() ? valueIds_[indexOf(value)] : 0; }

  void bind(ValueId value, Id id) { valueIds_[indexOf(value)] = id; }

  // From here on, the specialization constants of this workgroup size are named as its components. SPIRV-Cross
  // declares no others for them.
  void hideAxesOf(ValueId workgroupSize);

  // A type that the IR does not have.
  Id define(Op op, Words operands);
  // Likewise a constant or a variable.
  Id defineValue(Op op, Id type, Words operands = {});
  Id functionTypeId(const ir::Function& function);
  Id glslSetId() { return importSet(glslSet_, kGlslSet); }
  Id debugPrintfSetId();
  Id stringId(std::string_view text);
  Id otherSetId(std::string_view set);
  // Those of Module::annotations whose variable has been written.
  void writeAnnotations();
  // The variable of the descriptor heap that this one lies in.
  Id heapId(ValueId view);
  // Zero for a heap that is not used.
  std::span<const Id> heapIds() const { return heapIds_; }
  // The array of descriptors that this variable is a view of.
  Id heapArrayId(ValueId variable);
  Id untypedPointerId(StorageClass storage);

  bool writesNames() const { return withNames_; }
  void name(Id id, std::string_view text);
  void decorate(Id id, const ir::Decoration& decoration);
  void decorateMember(Id id, uint32_t member, const ir::Decoration& decoration);
  // Writes the decorations that an instruction's flags stand for.
  void decorateByFlags(Id id, Op op, Flags flags);
  // The name and every decoration of a variable, a parameter or a specialization constant.
  void describe(Id id, ValueId value);

  std::span<const ValueId> globals() const { return globals_.span(); }

  Features features{module_};
  FeatureRules rules{module_, features};
  Section imports{module_.arena};
  Section strings{module_.arena};
  Section names{module_.arena};
  Section annotations{module_.arena};
  Section definitions{module_.arena};

 private:
  struct InstructionSet {
    std::string_view name;
    Id id;
  };

  Id declareType(TypeId type);
  Id writeNumericType(TypeId type);
  Id writeTableType(TypeId type);
  Id writeParameterized(const ir::Type& type);
  Id writeReplicated(const Inst& inst);
  Id writeZeroedShared(ValueId variable);
  Id descriptorTypeId(const Inst& variable);
  Id writeStruct(const ir::Struct& structure);
  void writePointer(TypeId type, Id id);

  Id declareValue(ValueId value);
  Id writeValue(ValueId value);
  Id writeScalar(ValueId value);
  Id writeAxis(ValueId axis);
  bool isAllZero(ValueId constant) const;

  Id importSet(Id& known, std::string_view set);

  bool withNames_;
  Id bound_ = 1;
  Id glslSet_ = 0;
  Id debugPrintfSet_ = 0;
  Id heapIds_[2] = {};  // Of resources and of samplers.
  Id heapBytesId_ = 0;
  Id untypedPointerIds_[2] = {};  // To descriptors and to texels.
  ValueId workgroupSize_ = ValueId::None;
  uint32_t typeDepth_ = 0;
  List<Id> typeIds_{module_.arena};
  List<Id> valueIds_{module_.arena};
  List<Id> scratch_{module_.arena};
  List<InstructionSet> otherSets_{module_.arena};
  List<TypeId> forwardPointers_{module_.arena};
  List<ValueId> undeclared_{module_.arena};
  List<ValueId> globals_{module_.arena};
  List<uint32_t> functionTypes_{module_.arena};  // Where each starts in `definitions`.
};

}  // namespace burnish::spirv
