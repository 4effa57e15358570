#include "ir/builder.h"
#include "legalize/passes.h"
#include "legalize/sample_kind.h"

namespace burnish::legalize {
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
  return hasBuiltIn(module.symbolOf(inst.value(0)).decorations, BuiltIn::HelperInvocation);
}

bool writesMemory(const Module& module, const Inst& inst) {
  if (inst.op == Op::ImageWrite) return true;
  if (inst.op != Op::Store && traitsOf(inst.op).effect != ir::Effect::Anything) return false;
  if (inst.valueCount == 0 || !module.types.isPointer(module.typeOf(inst.value(0)))) return false;
  const StorageClass storage = storageOf(module, inst.value(0));
  return storage == StorageClass::StorageBuffer || storage == StorageClass::Uniform || storage == StorageClass::Image;
}

class DemotionAvoider {
 public:
  explicit DemotionAvoider(Module& module)
      : module_(module), ofFunctions_(module.arena.filled<Facts>(module.functions.size())) {}

  // Callees come first.
  Demotion run(Functions functions) {
    for (const FunctionId id : functions) ofFunctions_[indexOf(id)] = factsOf(module_.functions[id].body);
    if (isSeen_) return Demotion::Needed;
    if (!isFollowedByDerivative_) return Demotion::MayDiscard;
    flag_ = module_.addGlobal(module_.types.pointer(StorageClass::Private, TypeId::Bool), {"discards"}, Flags::None,
                              module_.boolConstant(false));
    forEachOperation(module_, functions, [this](ir::Cursor& at, Inst& inst) {
      if (inst.op == Op::DemoteToHelperInvocation) {
        turnInto(module_, inst, Op::Store, {flag_, module_.boolConstant(true)});
      } else if (writesMemory(module_, inst)) {
        guard(at, inst);
      }
    });
    addMain();
    return Demotion::Deferred;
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

  // A copy of `write` goes into an If, and `write` itself becomes the Phi of its result.
  void guard(ir::Cursor& at, Inst& write) {
    const ValueId construct = at.add(Op::If, TypeId::Void, {at.load(flag_)}, {2});
    at.inNewRegion(construct).exit(construct, 0);
    ir::Cursor otherwise = at.inNewRegion(module_[construct].firstRegion());
    const ValueId result = otherwise.add(write.op, write.type, write.values(), write.literals(), write.flags);
    otherwise.exit(construct, 1);
    if (write.type == TypeId::Void) return erase(write);
    turnInto(module_, write, Op::Phi, {module_.zero(write.type), result});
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

Demotion avoidDemotion(Module& module, Functions functions) {
  return DemotionAvoider(module).run(functions);
}

}  // namespace burnish::legalize
