#include <algorithm>

#include "glsl/front/operations/call_emitter.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/qualifiers.h"
#include "glsl/language/signatures.h"

namespace burnish::glsl {
namespace {

class Call : CallEmitter {
 public:
  using CallEmitter::CallEmitter;

  ValueId emit() {
    switch (row_.form) {
      case Form::Plain: return emitPlain(overload_.result);
      case Form::Dot: return emitDot();
      case Form::Ballot: return emitBallot();
      case Form::NarrowBits: return emitNarrowBits();
      case Form::Parameterized: return emitParameterizedCall(emitter_, overload_, arguments_);
      case Form::Select:
        return emitter_.emit(Op::Select, overload_.result, {arguments_[2], arguments_[1], arguments_[0]});
      case Form::Columnwise: return emitColumnwise();
      case Form::Pair:
      case Form::WidePair: return emitPair();
      case Form::IntoArgument: arguments_.back() = emitPlain(overload_.parameters.back().type); return ValueId::None;
      case Form::Derivative: return emitDerivative();
      case Form::Interpolate: return emitPlain(pointeeOf(module_, arguments_[0]));
      case Form::IntegerDot: return emitIntegerDot();
      case Form::Scoped:
      case Form::Scan:
      case Form::QuadSwap: return emitScoped();
      case Form::Barrier: return emitBarrier();
      case Form::Atomic: return emitAtomic(arguments_[0]);
      case Form::ImageAtomic: return emitAtomic(emitTexelPointer());
      case Form::PayloadFirst:
        pushArguments();
        std::rotate(values_ + count_ - 3, values_ + count_ - 1, values_ + count_);
        return finish(TypeId::Void);
      case Form::MeshTasks:
        pushArguments();
        if (const ValueId payload = emitter_.context.globals->taskPayload(); payload != ValueId::None) push(payload);
        return finish(TypeId::Void);
      case Form::Printf:
        if (op_ == Op::AbortKHR) return emitAbort();
        return emitter_.emit(Op::DebugPrintf, TypeId::Void, std::span<const ValueId>(arguments_));
      case Form::Named:
      case Form::Texture4:
      case Form::SamplesIdentical: return emitNamed(op_);
      case Form::Counter: return emitCounter();
      case Form::OfThree: return emitOfThree();
      case Form::LaneScan: return emitLaneScan();
      case Form::Extended: return emitExtended();
      default: return emitImageCall(emitter_, overload_, arguments_);
    }
  }

 private:
  void pushNumber(uint32_t number) { push(module_.uintConstant(number)); }

  // The message lies in memory, where a bool is a uint.
  ValueId emitAbort() {
    if (arguments_.empty()) return emitter_.emit(Op::AbortKHR, TypeId::Void, {module_.string("")});
    for (size_t i = 1; i < arguments_.size(); ++i) {
      if (scalarOf(typeAt(i)) != Scalar::Bool) continue;
      arguments_[i] = emitConversion(emitter_, operand(i), withScalar(typeAt(i), Scalar::U32));
    }
    return emitter_.emit(Op::AbortKHR, TypeId::Void, std::span<const ValueId>(arguments_));
  }

  ValueId operandFor(const BuiltInParameter& parameter, ValueId value) const {
    if (value == ValueId::None) return value;
    switch (parameter.role) {
      case Role::Widened:
        if (!isNumeric(overload_.result)) return emitReplicated(emitter_, value, overload_.result);
        return emitter_.splat({value, parameter.type}, rowsOf(overload_.result));
      case Role::Scope: return scopeOperand(module_, static_cast<spv::Scope>(module_.bitsOf(value)));
      case Role::Committed: return module_.intConstant(static_cast<int32_t>(module_.bitsOf(value)));
      case Role::RayPayload:
      case Role::CallableData:
      case Role::HitAttributes:
      case Role::OlderHitAttributes:
        return emitter_.context.globals->variableAt(storageFor(parameter.role),
                                                    static_cast<uint32_t>(module_.bitsOf(value)));
      default: return value;
    }
  }

  void pushArguments() {
    for (size_t i = 0; i < arguments_.size(); ++i) {
      const BuiltInParameter& parameter = overload_.parameters[i];
      if (parameter.role == Role::Semantics) {
        push(semanticsAt(i));
      } else if (parameter.passing != Passing::Out && parameter.role != Role::StorageSemantics) {
        push(operandFor(parameter, arguments_[i]));
      }
    }
  }

  // The storage semantics are the argument before.
  ValueId semanticsAt(size_t argument) const {
    return semanticsOperand(module_, numberAt(argument - 1), numberAt(argument) | volatileSemantics());
  }

  uint32_t volatileSemantics() const {
    const bool isVolatile =
        (emitter_.qualifiers & Qualifier::Volatile) != 0 && module_.memoryModel == spv::MemoryModel::Vulkan;
    return isVolatile ? spv::MemorySemantics::Volatile : 0U;
  }

  ValueId emitPlain(TypeId type) {
    pushArguments();
    return finish(type);
  }

  ValueId emitDot() const {
    if (!isScalar(typeAt(0))) return emitter_.emit(Op::Dot, overload_.result, {arguments_[0], arguments_[1]});
    const TypeId type = isEncoded(scalarOf(overload_.result)) ? TypeId::Float : overload_.result;
    const ValueId left = emitConversion(emitter_, operand(0), type);
    const ValueId product = emitter_.emit(Op::FMul, type, {left, emitConversion(emitter_, operand(1), type)});
    return emitConversion(emitter_, {product, type}, overload_.result);
  }

  ValueId emitBallot() {
    pushArguments();
    if (!emitter_.context.language.dialect.becomesSpirv) return finish(kUint64);
    const ValueId mask = finish(numericType(Scalar::U32, 4));
    return emitter_.emit(Op::Bitcast, kUint64,
                         {emitter_.emit(Op::VectorShuffle, numericType(Scalar::U32, 2), {mask, mask}, {0, 1})});
  }

  ValueId emitNarrowBits() {
    const Scalar narrow = componentOf(module_.types, typeAt(0));
    const auto like = [&](Scalar scalar) { return withComponent(module_, typeAt(0), scalar); };
    const bool extendsSign = op_ == Op::FindSMsb || op_ == Op::BitFieldSExtract;
    const TypeId bits = like(isSigned(narrow) && !extendsSign ? unsignedOf(narrow) : narrow);
    const TypeId wide = like(extendsSign ? Scalar::I32 : Scalar::U32);
    const size_t values = op_ == Op::BitFieldInsert ? 2 : 1;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      push(i < values ? emitConversion(emitter_, {emitConversion(emitter_, operand(i), bits), bits}, wide)
                      : emitConversion(emitter_, operand(i), TypeId::Int));
    }
    Operand result = {finish(wide), wide};
    if (op_ == Op::BitReverse) {
      result.value = emitBinary(emitter_, BinaryOp::ShiftRight, result,
                                {module_.uintConstant(32 - bitsOf(narrow)), TypeId::Uint}, wide);
    }
    return emitConversion(emitter_, result, overload_.result);
  }

  ValueId emitColumnwise() const {
    return emitter_.assemble(overload_.result, [&](uint32_t i) {
      const Operand left = emitter_.extract(operand(0), i);
      return emitter_.emit(op_, left.type, {left.value, emitter_.extract(operand(1), i).value});
    });
  }

  ValueId emitPair() {
    pushArguments();
    // An exponent has 32 bits in SPIR-V.
    const TypeId wanted = overload_.parameters.back().type;
    const TypeId type =
        emitter_.pairOf(typeAt(0), op_ == Op::FrexpStruct ? withComponent(module_, wanted, Scalar::I32) : wanted);
    const Operand pair = {finish(type), type};
    const ValueId first = emitter_.extract(pair, 0).value;
    arguments_[count_] = emitConversion(emitter_, emitter_.extract(pair, 1), wanted);
    if (row_.form == Form::Pair) return first;
    arguments_.back() = first;
    return ValueId::None;
  }

  // SPIR-V has derivatives of 32-bit floats only.
  ValueId emitDerivative() {
    if (emitter_.context.language.inStage(kWorkgroupStages) && !hasDerivativeGroups(module_)) {
      return module_.zero(overload_.result);
    }
    const TypeId wide = withComponent(module_, overload_.result, Scalar::F32);
    push(emitConversion(emitter_, operand(0), wide));
    return emitConversion(emitter_, {finish(wide), wide}, overload_.result);
  }

  ValueId emitIntegerDot() {
    pushArguments();
    if (!isSigned(componentOf(module_.types, typeAt(0))) && isSigned(componentOf(module_.types, typeAt(1)))) {
      std::swap(values_[0], values_[1]);
    }
    constexpr uint32_t kPacked4x8 = 0;
    return isScalar(typeAt(0)) ? finish(overload_.result, {kPacked4x8}) : finish(overload_.result);
  }

  ValueId emitScoped() {
    pushNumber(row_.form == Form::Scoped ? row_.detail : indexOf(spv::Scope::Subgroup));
    pushArguments();
    if (row_.form == Form::QuadSwap) pushNumber(row_.detail);
    return row_.form == Form::Scan ? finish(overload_.result, {row_.detail}) : finish(overload_.result);
  }

  ValueId emitBarrier() {
    auto scope = static_cast<spv::Scope>(row_.detail >> kBarrierScopeShift);
    uint32_t semantics = row_.detail & ((1U << kBarrierScopeShift) - 1);
    if (scope == spv::Scope::Device) scope = defaultScope(module_);
    // Under the Vulkan model, a tessellation control shader's barrier orders its outputs only if it says so.
    if (scope == spv::Scope::Invocation && module_.memoryModel == spv::MemoryModel::Vulkan) {
      scope = spv::Scope::Workgroup;
      semantics = spv::MemorySemantics::OutputMemory | spv::MemorySemantics::AcquireRelease;
    }
    if (op_ != Op::MemoryBarrier) {
      pushNumber(indexOf(scope == spv::Scope::Subgroup ? scope : spv::Scope::Workgroup));
    }
    pushNumber(indexOf(scope));
    pushNumber(semantics);
    return finish(TypeId::Void);
  }

  ValueId emitTexelPointer() const {
    const bool hasSample = overload_.parameters[2].role == Role::Sample;
    const TypeId texel =
        isVector(overload_.result) ? overload_.result : numericType(module_.types[typeAt(0)].image.sampled);
    return emitter_.emit(Op::ImageTexelPointer, module_.types.pointer(StorageClass::Image, texel),
                         {arguments_[0], arguments_[1], hasSample ? arguments_[2] : module_.uintConstant(0)});
  }

  ValueId emitAtomic(ValueId pointer) {
    const bool compares = op_ == Op::AtomicCompareExchange;
    size_t end = 1;  // Of the arguments before the scope.
    while (end < arguments_.size() && overload_.parameters[end].role != Role::Scope) ++end;
    const bool isScoped = end < arguments_.size();
    push(pointer);
    push(isScoped ? operandFor(overload_.parameters[end], arguments_[end])
                  : scopeOperand(module_, defaultScope(module_)));
    for (size_t outcome = 1; outcome <= (compares ? 2 : 1); ++outcome) {
      push(isScoped ? semanticsAt(end + 2 * outcome) : module_.uintConstant(volatileSemantics()));
    }
    if (op_ != Op::AtomicLoad) push(arguments_[end - 1]);
    if (compares) push(arguments_[end - 2]);
    return finish(overload_.result);
  }

  ValueId emitNamed(Op op) {
    op_ = op;
    push(module_.string(overload_.name));
    return emitPlain(overload_.result);
  }

  ValueId emitCounter() {
    if (!emitter_.context.language.dialect.becomesSpirv) {
      arguments_[0] = emitter_.builder.load(arguments_[0]);
      return emitNamed(op_ == Op::AtomicLoad ? Op::NamedCall : Op::NamedEffect);
    }
    if (arguments_.size() > 1) return emitAtomic(arguments_[0]);
    push(arguments_[0]);
    pushNumber(indexOf(spv::Scope::Device));
    pushNumber(spv::MemorySemantics::Relaxed);
    const ValueId before = finish(TypeId::Uint);
    if (op_ != Op::AtomicIDecrement) return before;
    return emitter_.emit(Op::ISub, TypeId::Uint, {before, module_.uintConstant(1)});
  }

  ValueId emitLaneScan() const {
    const auto scan = [&](Operand lane) {
      return emitter_.emit(op_, lane.type, {module_.uintConstant(indexOf(spv::Scope::Subgroup)), lane.value},
                           {row_.detail});
    };
    if (isScalar(overload_.result)) return scan(operand(0));
    return emitter_.assemble(overload_.result, [&](uint32_t i) { return scan(emitter_.extract(operand(0), i)); });
  }

  ValueId emitExtended() {
    constexpr std::string_view kSets[] = {"SPV_AMD_shader_ballot", "SPV_AMD_gcn_shader",
                                          "SPV_AMD_shader_explicit_vertex_parameter"};
    const std::string_view set = kSets[row_.detail >> kExtendedSetShift];
    needSpirvExtension(module_, set);
    push(module_.string(set));
    pushArguments();
    return finish(overload_.result, {row_.detail & ((1U << kExtendedSetShift) - 1)});
  }

  ValueId emitOfThree() const {
    const auto apply = [&](Op op, ValueId a, ValueId b) { return emitter_.emit(op, overload_.result, {a, b}); };
    const ValueId ofTwo = apply(op_, arguments_[0], arguments_[1]);
    if (row_.detail == 0) return apply(op_, ofTwo, arguments_[2]);
    const Op greater = OpChoice(Op::FMax, Op::SMax, Op::UMax).of(scalarOf(overload_.result));
    return apply(greater, ofTwo, apply(op_, apply(greater, arguments_[0], arguments_[1]), arguments_[2]));
  }
};

}  // namespace

ValueId emitBuiltInCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments) {
  // Where the result's precision is fixed, the operation still needs all of its operands' bits.
  // Nor does glslang relax a query or a subgroup operation.
  const Form form = overload.row->form;
  const bool staysWhole =
      form == Form::Scoped || form == Form::Scan || form == Form::QuadSwap || form == Form::QueryLod;
  const bool mayRelax = overload.precision == ResultPrecision::OfArguments &&
                        (!staysWhole || emitter.context.language.dialect.hasExactPrecisions);
  const Emitter own = {emitter.context, emitter.builder, mayRelax ? emitter.flags : emitter.flags & ~Flags::Relaxed,
                       emitter.qualifiers, emitter.alignment};
  needFeaturesOf(emitter.module(), overload.row->availability.extensions[0]);
  const ValueId result = Call(own, overload, arguments).emit();
  return overload.result == TypeId::Void ? ValueId::None : result;
}

}  // namespace burnish::glsl
