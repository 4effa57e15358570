#pragma once

#include <cstdint>

#include "ir/queries.h"
#include "ir/vocabulary.h"
#include "spirv/write/features.h"

namespace burnish::spirv {

// Works out the capabilities that depend on more than the grammar says: on types, stages and storage classes.
// Each type must be noted before anything that has it, and its parts before it.
class FeatureRules {
 public:
  FeatureRules(const Module& module, Features& features) : module_(module), features_(features) {}

  void noteType(TypeId type);
  void noteDecoration(const ir::Decoration& decoration, bool onMember);
  void noteGlobal(const Inst& variable);
  // Once all else has been noted.
  void finish();
  // A value of this type is computed or kept, not just moved between memory and a conversion.
  void noteArithmetic(TypeId type) { needArithmetic(smallScalarsIn(type)); }

  // A pointer that an image or a sampler of QCOM's image processing is loaded from, and the decoration that says so.
  struct Mark {
    ValueId pointer;
    Decoration decoration;

    bool operator==(const Mark&) const = default;
  };
  std::span<const Mark> marks() const { return marks_.span(); }

  void noteInstruction(const Inst& inst, const InstructionInfo& info) {
    if (declaredSmall_ != 0) noteSmallOperands(inst);
    if (inst.has(Flags::NonUniform)) noteNonUniform(inst.type);
    if (inst.op == Op::AccessChain) {
      noteAccess(inst);
    } else if (info.requirement.capabilities.count != 0 || info.requirement.coreSinceMinor != 0 ||
               info.operands.count > 2) {
      noteOperation(inst, info);
    }
  }

 private:
  uint32_t smallScalarsIn(TypeId type) const;
  void needArithmetic(uint32_t small);
  void noteImage(const ir::ImageShape& image);
  void noteParameterized(const ir::Type& type);
  void noteSharedBlock(TypeId type);
  void notePointer(const ir::Type& pointer);
  void noteBuiltIn(BuiltIn builtIn);
  void noteSmallOperands(const Inst& inst);
  void noteOperation(const Inst& inst, const InstructionInfo& info);
  void noteAtomic(const Inst& inst);
  void noteImageOperation(const Inst& inst);
  void mark(ValueId sampledImage, Decoration ofImage, bool marksSampler = false);
  void noteAccess(const Inst& chain);
  void noteNonUniform(TypeId type);
  void noteDescriptorIndex(const Inst& chain, TypeId descriptor, StorageClass storage);

  const Module& module_;
  Features& features_;
  // One bit for each 8- or 16-bit Scalar: in each type of the table, and in the whole module.
  List<uint32_t> smallScalars_{module_.arena};
  uint32_t declaredSmall_ = 0;
  // A descriptor may be marked as not uniform far from its index, even in another function. So a capability for such
  // indexing is needed if its kind of descriptor is indexed by a variable, and is marked anywhere.
  List<spv::Capability> indexed_{module_.arena};
  List<spv::Capability> marked_{module_.arena};
  List<Mark> marks_{module_.arena};
};

}  // namespace burnish::spirv
