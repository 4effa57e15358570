#include "glsl/front/operations/functions.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/signatures.h"
#include "glsl/language/type_names.h"
#include "ir/effects.h"
#include "support/text_buffer.h"

namespace burnish::glsl {
namespace {

using enum Extension;

struct Resolved {
  const Resolved* next;
  std::span<const TypeId> arguments;
  const BuiltInOverload* overload;
};

bool isSubgroupOperation(const FunctionRow& row) {
  if (row.ops.forFloat == Op::GroupNonUniformPartitionEXT) return true;
  return row.form >= Form::Scoped && row.form <= Form::QuadSwap && row.ops.forFloat != Op::ReadClockKHR;
}

Availability subgroupOperationsOn(Scalar scalar) {
  if (scalar == Scalar::F16) return with(EXT_shader_subgroup_extended_types_float16);
  if (!isInteger(scalar) || bitsOf(scalar) == 32) return kAlways;
  if (bitsOf(scalar) == 64) return with(EXT_shader_subgroup_extended_types_int64);
  return with(bitsOf(scalar) == 8 ? EXT_shader_subgroup_extended_types_int8 : EXT_shader_subgroup_extended_types_int16);
}

// Chooses among the rows of one name, for one list of argument types.
class Resolver {
 public:
  Resolver(const FrontContext& context, std::string_view name, std::span<const FunctionRow> rows,
           std::span<const TypeId> arguments)
      : context_(context), name_(name), rows_(rows), arguments_(arguments) {}

  const BuiltInOverload* choose() {
    const BuiltInOverload* exact = nullptr;
    forEachSignature(Search::Exact, [&](const Signature& signature) {
      if (isExact(signature) && isAllowed(signature)) exact = keep(signature);
      return exact != nullptr;
    });
    if (exact != nullptr) return exact;
    forEachSignature(Search::Converting, [&](const Signature& signature) {
      if (isViable(signature) && isAllowed(signature)) viable_.push(signature);
      return false;
    });
    for (const Signature& signature : viable_) {
      const auto losesToIt = [&](const Signature& other) { return &other == &signature || isBetter(signature, other); };
      if (std::ranges::all_of(viable_, losesToIt)) return keep(signature);
    }
    return nullptr;
  }

  // What the choice needs, but should not have been steered by.
  bool admit(const BuiltInOverload& overload, SourceRange where) const {
    if (!language_.requireName(overload.row->availability, where, name_)) return false;
    if (!requireArithmetic(context_, overload.result, where, "a result")) return false;
    const bool isNamed = overload.op == Op::NamedCall || overload.op == Op::NamedEffect;
    if (isNamed && !language_.requireName(with(TEXT_only), where, name_)) return false;
    // Under NVIDIA's extension, a derivative without groups is zero.
    const bool mayBeZero = overload.row->form == Form::Derivative && language_.stage == Stage::Compute &&
                           !language_.has(KHR_compute_shader_derivatives);
    if (overload.row->availability.extensions[0] == KHR_compute_shader_derivatives && !hasDerivativeGroups(module_) &&
        !mayBeZero) {
      language_.diagnostics.error(
          where, "'{}' needs an earlier 'layout(derivative_group_quadsKHR) in;' or its linear form", name_);
      return false;
    }
    if (!isSubgroupOperation(*overload.row)) return true;
    if (module_.target.spirv < SpirvVersion::V1_3) {
      language_.diagnostics.error(where, "'{}' requires SPIR-V 1.3: use --target-env=vulkan1.1 or later", name_);
      return false;
    }
    return arguments_.empty() || require(subgroupOperationsOn(scalarOf(overload.parameters[0].type)), where);
  }

  [[gnu::cold]] void reportFailure(SourceRange where) const {
    if (!viable_.empty()) {
      language_.diagnostics.error(where, "the call '{}' is ambiguous", callText());
      for (const Signature& signature : viable_) noteCandidate(signature);
      return;
    }
    if (reportUnavailable(where)) return;
    language_.diagnostics.error(where, "no matching overload for the call '{}'", callText());
    forEachSignature(Search::Nearest, [&](const Signature& signature) {
      if (isAllowed(signature)) noteCandidate(signature);
      return false;
    });
  }

 private:
  enum class Search : uint8_t {
    Exact,       // Only signatures whose first parameter is likely to fit as it is.
    Converting,  // Every signature with the arguments' number and shape.
    Nearest,     // One signature of each row, to show.
  };

  // Stops when `visit` gives true.
  template <typename Visit>
  bool forEachSignature(Search search, Visit visit) const {
    Signature signature;
    for (const FunctionRow& row : rows_) {
      if (row.takesImage()) {
        signature.start(row);
        if (!describeImageFunction(module_, arguments_, signature)) continue;
        addScopeAndSemantics(arguments_.size(), signature);
        if (visit(signature)) return true;
        continue;
      }
      uint32_t shape = deduceShape(row, arguments_);
      ScalarMask scalars = search == Search::Converting ? row.generic.scalars : exactScalars(row, arguments_);
      const bool hasShape = (row.generic.shapes >> shape & 1) != 0;
      if (search == Search::Nearest) {
        if (!hasShape) shape = std::countr_zero(row.generic.shapes);
        if (scalars == 0) {
          scalars = row.generic.scalars & scalarMask(Scalar::Bool, Scalar::I32, Scalar::U32, Scalar::F32);
        }
      } else if (!hasShape ||
                 (row.parameterCount != arguments_.size() && row.form != Form::Printf && row.form != Form::Atomic)) {
        continue;
      }
      for (; scalars != 0; scalars &= scalars - 1) {
        signature.start(row);
        instantiate(language_, module_,
                    withScalar(static_cast<TypeId>(shape), static_cast<Scalar>(std::countr_zero(scalars))), signature);
        addScopeAndSemantics(arguments_.size(), signature);
        if (visit(signature)) return true;
      }
    }
    return false;
  }

  bool isAllowed(const Signature& signature) const {
    return language_.allows(signature.row->availability) && language_.allows(signature.condition);
  }

  bool isExact(const Signature& signature) const {
    if (signature.row->form == Form::Printf) {
      const auto isPrintable = [&](TypeId type) {
        return isScalar(type) || isVector(type) || (signature.op == Op::DebugPrintf && module_.types.isPointer(type));
      };
      if (arguments_.empty()) return signature.op == Op::AbortKHR;
      return arguments_[0] == TypeId::Void && std::all_of(arguments_.begin() + 1, arguments_.end(), isPrintable);
    }
    return std::ranges::equal(arguments_, signature.taken(), {}, {}, &BuiltInParameter::type);
  }

  bool isViable(const Signature& signature) const {
    return std::ranges::equal(arguments_, signature.taken(), [&](TypeId argument, const BuiltInParameter& parameter) {
      if (parameter.passing == Passing::Value) return isConvertible(language_, argument, parameter.type);
      if (parameter.passing == Passing::Out) return isConvertible(language_, parameter.type, argument);
      return argument == parameter.type;
    });
  }

  static bool isBetterFor(TypeId argument, const BuiltInParameter& a, const BuiltInParameter& b) {
    return a.passing == Passing::Out ? isBetterConversion(a.type, argument, b.type, argument)
                                     : isBetterConversion(argument, a.type, argument, b.type);
  }

  bool isBetter(const Signature& a, const Signature& b) const {
    bool winsOne = false;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      if (isBetterFor(arguments_[i], b.parameters[i], a.parameters[i])) return false;
      winsOne |= isBetterFor(arguments_[i], a.parameters[i], b.parameters[i]);
    }
    return winsOne;
  }

  const BuiltInOverload* keep(const Signature& signature) const {
    const FunctionRow& row = *signature.row;
    const std::span<BuiltInParameter> parameters = module_.arena.filled<BuiltInParameter>(arguments_.size());
    bool writesArgument = false;
    bool checksArguments = row.form >= Form::ImageLoad;
    for (size_t i = 0; i < parameters.size(); ++i) {
      const BuiltInParameter& parameter = parameters[i] =
          i < signature.count ? signature.parameters[i] : BuiltInParameter{arguments_[i]};
      writesArgument |= parameter.passing == Passing::Out;
      checksArguments |= parameter.isConstant || parameter.role == Role::Offset || namesMemory(parameter.passing) ||
                         parameter.passing == Passing::Interpolant;
    }
    const Op op = signature.op;
    const ir::Effect effect = op == Op::None ? ir::Effect::Guarded : ir::traitsOf(op).effect;
    return module_.arena.make<BuiltInOverload>(BuiltInOverload{
        .name = name_,
        .result = signature.result,
        .parameters = parameters,
        .precision = row.precision,
        .isFoldable = effect == ir::Effect::Pure && !writesArgument && op != Op::ExpectKHR,
        .hasSideEffects = writesArgument || effect == ir::Effect::Anything || effect == ir::Effect::Special,
        .checksArguments = checksArguments,
        .onlyAtTopOfMain = op == Op::BeginInvocationInterlockEXT || op == Op::EndInvocationInterlockEXT ||
                           (row.availability.stages == maskOf(Stage::TessControl) && op == Op::ControlBarrier),
        .op = op,
        .row = &row});
  }

  bool require(const Availability& feature, SourceRange where) const {
    return language_.allows(feature) || language_.requireName(feature, where, callText());
  }

  // Names what would enable a signature that fits.
  bool reportUnavailable(SourceRange where) const {
    const auto isEnabled = [&](const FunctionRow& row) { return language_.allows(row.availability); };
    const auto report = [&](const Signature& signature) {
      if (std::ranges::none_of(rows_, isEnabled))
        return !language_.requireName(signature.row->availability, where, name_);
      return !require(signature.row->availability, where) || !require(signature.condition, where);
    };
    const auto isOfThisStage = [&](const FunctionRow& row) { return language_.inStage(row.availability.stages); };
    if (std::ranges::none_of(rows_, isOfThisStage)) {
      Availability all = kAlways.in(0);
      for (const FunctionRow& row : rows_) all.stages |= row.availability.stages;
      return !language_.requireName(all, where, name_);
    }
    return forEachSignature(Search::Exact,
                            [&](const Signature& signature) { return isExact(signature) && report(signature); }) ||
           forEachSignature(Search::Converting,
                            [&](const Signature& signature) { return isViable(signature) && report(signature); });
  }

  std::string_view callText() const {
    TextBuffer text(module_.arena);
    text << name_ << '(';
    for (size_t i = 0; i < arguments_.size(); ++i) text << (i > 0 ? ", " : "") << typeText(module_, arguments_[i]);
    return (text << ')').text();
  }

  void noteCandidate(const Signature& signature) const {
    language_.diagnostics.note({}, "candidate: {}", signatureText(module_, name_, signature));
  }

  const FrontContext& context_;
  const Language& language_ = context_.language;
  Module& module_ = context_.module;
  std::string_view name_;
  std::span<const FunctionRow> rows_;
  std::span<const TypeId> arguments_;
  List<Signature> viable_{module_.arena};
};

}  // namespace

struct BuiltInFunctions::Entry {
  std::span<const FunctionRow> rows;
  const Resolved* resolved = nullptr;
};

BuiltInFunctions::Entry& BuiltInFunctions::entryOf(NameId name) {
  Entry*& entry = entries_[name];
  if (entry != nullptr) return *entry;
  Arena& arena = context_.module.arena;
  entry = arena.make<Entry>(findFunctionRows(context_.names.hashed(name), context_.language, arena));
  return *entry;
}

bool BuiltInFunctions::isKnown(NameId name) {
  return !entryOf(name).rows.empty();
}

const FunctionRow* BuiltInFunctions::parameterizedRow(NameId name) {
  const std::span<const FunctionRow> rows = entryOf(name).rows;
  return !rows.empty() && rows[0].form == Form::Parameterized ? rows.data() : nullptr;
}

// Finds the function for vectors of four lanes, and takes it if it is the same for every number of lanes.
const BuiltInOverload* BuiltInFunctions::findForLongVectors(NameId name, std::span<const TypeId> arguments,
                                                            const SourceRange* where) {
  Module& module = context_.module;
  const std::span<TypeId> shortened = module.arena.copy(arguments);
  TypeId model = TypeId::None;
  for (TypeId& type : shortened) {
    if (!isLongVector(module.types, type)) continue;
    const Scalar component = componentOf(module.types, type);
    if (model != TypeId::None && withComponent(module, model, component) != type) return nullptr;
    model = std::exchange(type, numericType(component, ir::kMaxLanes));
  }
  if (model == TypeId::None) return nullptr;
  Resolver resolver(context_, context_.names.text(name), entryOf(name).rows, shortened);
  const BuiltInOverload* found = resolver.choose();
  if (found == nullptr) return nullptr;
  const FunctionRow& row = *found->row;
  if (row.takesImage() || row.parameterCount != arguments.size() || row.form == Form::Interpolate) return nullptr;
  if (row.form == Form::Extended || row.form == Form::LaneScan || row.form == Form::Atomic) return nullptr;
  constexpr Op kOfCooperativeVectors[] = {Op::Fma,    Op::FMin, Op::SMin, Op::UMin,   Op::NMin,   Op::FMax,
                                          Op::SMax,   Op::UMax, Op::NMax, Op::FClamp, Op::SClamp, Op::UClamp,
                                          Op::NClamp, Op::Step, Op::Exp,  Op::Log,    Op::Tanh,   Op::Atan};
  if (isCooperativeVector(context_, model) && std::ranges::count(kOfCooperativeVectors, found->op) == 0) return nullptr;
  BuiltInOverload overload = *found;
  const std::span<BuiltInParameter> parameters = module.arena.copy(found->parameters);
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!isVector(parameters[i].type)) continue;
    const bool isOfT = row.parameters[i].shape == Pattern::ShapeRule::Same;
    if (isOfT == isVector(arguments[i])) return nullptr;
    if (!isOfT) continue;
    parameters[i].type = withComponent(module, model, scalarOf(parameters[i].type));
  }
  if (row.result.shape == Pattern::ShapeRule::Same) {
    overload.result = withComponent(module, model, scalarOf(found->result));
  }
  overload.parameters = parameters;
  overload.isFoldable = false;
  if (where != nullptr) resolver.admit(*found, *where);
  return module.arena.make<BuiltInOverload>(overload);
}

bool BuiltInFunctions::isAvailable(NameId name) {
  const std::span<const FunctionRow> rows = entryOf(name).rows;
  return std::ranges::any_of(rows, [&](const FunctionRow& row) { return context_.language.allows(row.availability); });
}

const BuiltInOverload* BuiltInFunctions::lookUp(NameId name, std::span<const TypeId> arguments,
                                                const SourceRange* where) {
  Entry& entry = entryOf(name);
  for (const Resolved* known = entry.resolved; known != nullptr; known = known->next) {
    if (std::ranges::equal(arguments, known->arguments, std::equal_to())) return known->overload;
  }
  if (std::ranges::find(arguments, TypeId::None) != arguments.end()) return nullptr;
  Resolver resolver(context_, context_.names.text(name), entry.rows, arguments);
  const BuiltInOverload* overload = resolver.choose();
  if (overload == nullptr && context_.module.types.hasParameterized()) {
    if (const BuiltInOverload* widened = findForLongVectors(name, arguments, where)) return widened;
  }
  if (where == nullptr) return overload;
  if (overload == nullptr) resolver.reportFailure(*where);
  if (overload == nullptr || !resolver.admit(*overload, *where)) return nullptr;
  Arena& arena = context_.module.arena;
  // The list stays short: only the functions with a format have no bound on their signatures.
  if (overload->op != Op::DebugPrintf && overload->op != Op::AbortKHR) {
    entry.resolved = arena.make<Resolved>(entry.resolved, arena.copy(arguments), overload);
  }
  return overload;
}

}  // namespace burnish::glsl
