#include "glsl/write/demotion.h"

#include "glsl/write/inserter.h"
#include "glsl/write/legalize.h"
#include "ir/builder.h"

namespace burnish::glsl::write {
namespace {

bool takesDerivative(const Inst& inst) {
  if ((inst.op >= Op::DPdx && inst.op <= Op::FwidthCoarse) || inst.op == Op::ImageQueryLod) return true;
  const SampleKind kind = sampleKindOf(inst.op);
  const uint32_t operands = inst.literalCount == 0 ? 0 : inst.literal(0);
  return kind.isSample && !kind.gathers && !kind.fetches &&
         (operands & (spv::ImageOperands::Lod | spv::ImageOperands::Grad)) == 0;
}

bool seesHelpers(const Module& module, const Inst& inst) {
  if (inst.op != Op::Load) {
    return traitsOf(inst.op).effect == ir::Effect::Observes && !traitsOf(inst.op).texture &&
           inst.op != Op::ReadClockKHR;
  }
  if (storageOf(module, inst.value(0)) != StorageClass::Input || module[inst.value(0)].op != Op::Variable) return false;
  const ir::Decoration* builtIn = findDecoration(module.symbolOf(inst.value(0)).decorations, Decoration::BuiltIn);
  return builtIn != nullptr && builtIn->literal == indexOf(spv::BuiltIn::HelperInvocation);
}

bool writesMemory(const Module& module, const Inst& inst) {
  if (inst.op == Op::ImageWrite) return true;
  if (inst.op != Op::Store && traitsOf(inst.op).effect != ir::Effect::Anything) return false;
  if (inst.valueCount == 0 || !module.types.isPointer(module.typeOf(inst.value(0)))) return false;
  const StorageClass storage = storageOf(module, inst.value(0));
  return storage == StorageClass::StorageBuffer || storage == StorageClass::Uniform || storage == StorageClass::Image;
}

class Demotion {
 public:
  explicit Demotion(Module& module)
      : module_(module), ofFunctions_(module.arena.filled<Facts>(module.functions.size())) {}

  // Callees come first.
  void survey(FunctionId function) { ofFunctions_[indexOf(function)] = factsOf(module_.functions[function].body); }
  bool isFollowedByDerivative() const { return isFollowedByDerivative_; }
  bool isSeen() const { return isSeen_; }

  void defer(std::span<const FunctionId> functions) {
    flag_ = module_.addGlobal(module_.types.pointer(StorageClass::Private, TypeId::Bool), {"discards"}, Flags::None,
                              module_.boolConstant(false));
    for (const FunctionId function : functions) deferIn(module_.functions[function].body);
    addMain();
  }

 private:
  struct Facts {
    bool demotes = false;
    bool derives = false;
  };

  Facts factsOf(ValueId region) {
    Facts all;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      Facts own = {inst.op == Op::DemoteToHelperInvocation, takesDerivative(inst)};
      if (inst.op == Op::FunctionCall) own = ofFunctions_[indexOf(inst.callee())];
      if (traitsOf(inst.op).construct) own = factsOfConstruct(inst);
      isSeen_ |= seesHelpers(module_, inst);
      append(all, own);
    }
    return all;
  }

  Facts factsOfConstruct(const Inst& construct) {
    Facts all;
    for (const ValueId region : regionsOf(module_, construct)) append(all, factsOf(region));
    if (construct.op == Op::Loop) append(all, all);
    return all;
  }

  void append(Facts& earlier, Facts later) {
    isFollowedByDerivative_ |= earlier.demotes && later.derives;
    earlier = {earlier.demotes || later.demotes, earlier.derives || later.derives};
  }

  void deferIn(ValueId region) {
    ValueId previous = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      Inst& inst = module_[id];
      if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) deferIn(inner);
      } else if (inst.op == Op::DemoteToHelperInvocation) {
        replace(module_, inst, Op::Store, {flag_, module_.boolConstant(true)});
      } else if (writesMemory(module_, inst)) {
        guard(previous, inst);
      }
      previous = id;
    }
  }

  // A copy of `write` goes into an If, and `write` itself becomes the Phi of its result.
  void guard(ValueId previous, Inst& write) {
    Inserter outer = {module_, previous, write.loc};
    const ValueId construct = outer.add(Op::If, TypeId::Void, {outer.add(Op::Load, TypeId::Bool, {flag_})}, {2});
    ValueId owner = construct;
    ValueId result = ValueId::None;
    for (uint32_t edge = 0; edge < 2; ++edge) {
      const ValueId region = module_.add(Op::Region, TypeId::Void);
      module_[std::exchange(owner, region)].setFollowingRegion(region);
      Inserter inner = {module_, region, write.loc};
      if (edge == 1) result = inner.add(write.op, write.type, write.values(), write.literals(), write.flags);
      module_[inner.add(Op::Exit, TypeId::Void, {}, {edge})].setTarget(construct);
    }
    if (write.type == TypeId::Void) {
      write = {.next = write.next};
    } else {
      replace(module_, write, Op::Phi, {module_.zero(write.type), result});
    }
  }

  void addMain() {
    ir::Builder code(module_);
    ir::Function main = module_.functions[module_.entry.function];
    module_.functions[module_.entry.function].name = "shade";
    main.body = code.beginFunction();
    code.call(module_.entry.function, {});
    const ValueId test = code.open(Op::If, code.load(flag_));
    code.region();
    code.append(Op::Kill, TypeId::Void);
    code.region();
    code.exit(test);
    code.close();
    code.append(Op::Return, TypeId::Void);
    code.endFunction();
    module_.entry.function = module_.functions.push(main);
  }

  Module& module_;
  std::span<Facts> ofFunctions_;
  ValueId flag_ = ValueId::None;
  bool isFollowedByDerivative_ = false;
  bool isSeen_ = false;
};

}  // namespace

bool translateDemotion(Module& module, Dialect& dialect, std::span<const FunctionId> functions) {
  Demotion demotion(module);
  for (const FunctionId function : functions) demotion.survey(function);
  if (demotion.isSeen()) return false;
  dialect.discardsToDemote = true;
  if (!demotion.isFollowedByDerivative()) return false;
  demotion.defer(functions);
  return true;
}

}  // namespace burnish::glsl::write
