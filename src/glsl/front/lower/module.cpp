// Functions, parameters and variables.

#include <algorithm>

#include "glsl/front/declare/decorations.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/lower/debug_recorder.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/lower/resource_types.h"
#include "glsl/front/lower/statements.h"
#include "glsl/front/operations/parameterized_types.h"

namespace burnish::glsl {

void Lowerer::lower(const Shader& shader) {
  shader_ = &shader;
  module_.entry.name = module_.arena.copy(options_.entryPoint);
  module_.entry.function = instanceOf(*shader.main, {});
  module_.functions[module_.entry.function].name = module_.entry.name;
  if (module_.debugInfo) debug_ = module_.arena.make<DebugRecorder>(module_, options_.optimizing);
  StatementLowerer statements(*this, code_, options_.optimizing, debug_);
  // Lowering a call adds to the list.
  for (uint32_t i = 0; i < instances_.size(); ++i) lowerFunction(*instances_[i], statements);
  coherence_.share();
  if (interface_.hasNestedResources) flattenResourceArrays(interface_);
  if (interface_.language.wasEverEnabled(Extension::AMD_gpu_shader_half_float_fetch)) widenHalfImages(module_);
}

std::string_view Lowerer::nameOf(const Symbol& symbol) const {
  return symbol.name == NameId::None ? std::string_view() : interface_.text(symbol.name);
}

Flags Lowerer::flagsOf(const Qualifiers& qualifiers) {
  const Flags relaxed = flagsOf(qualifiers.precision);
  if (!qualifiers.has(Qualifier::Precise)) return relaxed;
  module_.hasExactValues = true;
  return relaxed | Flags::Precise;
}

FunctionId Lowerer::instanceOf(Function& function, std::span<const ValueId> arguments, bool takesNonUniform) {
  const auto haveSameType = [&](ValueId a, ValueId b) { return module_.typeOf(a) == module_.typeOf(b); };
  for (const FunctionInstance* instance = function.instances; instance; instance = instance->next) {
    const std::span<const ValueId> parameters = module_.functions[instance->id].parameters;
    if (instance->takesNonUniform == takesNonUniform && std::ranges::equal(arguments, parameters, haveSameType)) {
      return instance->id;
    }
  }
  const std::span<ValueId> parameters = module_.arena.copy(arguments);
  for (size_t i = 0; i < parameters.size(); ++i) {
    parameters[i] = i < function.parameters.size()
                        ? addParameter(*function.parameters[i], arguments[i], takesNonUniform)
                        : module_.add(Op::FunctionParameter, module_.typeOf(arguments[i]));
  }
  const FunctionId id = module_.functions.push(
      {.name = nameOf(function),
       .returnType = function.returnType,
       .parameters = parameters,
       .flags = flagsOf(function.returnQualifiers) | (function.forbidsInlining ? Flags::DontInline : Flags::None),
       .loc = function.where.begin});
  function.instances = module_.arena.make<FunctionInstance>(&function, id, function.instances, takesNonUniform);
  instances_.push(function.instances);
  return id;
}

ValueId Lowerer::addParameter(const Variable& parameter, ValueId argument, bool takesNonUniform) {
  Flags flags = flagsOf(parameter.qualifiers);
  if (takesNonUniform && isOpaque(types_, parameter.type) && !isArray(types_, parameter.type)) {
    flags |= Flags::NonUniform;
  }
  const ValueId id = module_.add(Op::FunctionParameter, module_.typeOf(argument), {}, {}, flags);
  module_[id].loc = parameter.where.begin;
  module_.setSymbol(id, {.name = nameOf(parameter)});
  decorateAsDeclared(id, parameter);
  return id;
}

// Selects the element that the caller meant, and takes its indices off the list. See passIndices.
ValueId Lowerer::receiveRayState(const Variable& parameter, ValueId array, std::span<const ValueId>& indices) {
  Place place;
  startAtPointer(array, place);
  for (; place.type != parameter.type; indices = indices.subspan(1)) step(place, indices[0]);
  applyIndices(place);
  return place.root;
}

void Lowerer::lowerFunction(const FunctionInstance& instance, StatementLowerer& statements) {
  const Function& function = *instance.source;
  plainCopies_.clear();
  if (debug_) debug_->beginFunction(function, nameOf(function), instance.id);
  code_.loc = function.where.begin;
  module_.functions[instance.id].body = code_.beginFunction();
  const std::span<const ValueId> parameters = module_.functions[instance.id].parameters;
  std::span<const ValueId> indices = parameters.subspan(function.parameters.size());
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    Variable& parameter = *function.parameters[i];
    const bool mayBeElement = !indices.empty() && isRayState(types_, parameter.type);
    receive(parameter, mayBeElement ? receiveRayState(parameter, parameters[i], indices) : parameters[i]);
  }
  if (&function == shader_->main) initializeGlobals();
  statements.lowerBody(function);
  code_.endFunction();
  if (debug_) debug_->endFunction();
}

void Lowerer::receive(Variable& parameter, ValueId value) {
  if (parameter.passesOut() || isOpaque(types_, parameter.type)) {
    parameter.value = value;
    parameter.isBoundToValue = !types_.isPointer(module_.typeOf(value));
    if (parameter.isAssigned && !parameter.passesOut() && interface_.dialect.hasLooseUniforms) {
      plainCopies_.add(parameter);
    }
  } else if (!parameter.isAssigned && !mayHoldArray(parameter.type) &&
             !parameter.qualifiers.has(Qualifier::NonUniform)) {
    parameter.value = value;
    parameter.isBoundToValue = true;
  } else {
    return define(parameter, value);
  }
  if (debug_) debug_->noteLocal(parameter, nameOf(parameter));
}

void Lowerer::initializeGlobals() {
  for (Variable* global : shader_->initialized) {
    if (!global->isReachable) continue;
    const ValueId initial = value(*global->initializer);
    if (global->value == ValueId::None) createGlobal(*global);
    code_.loc = global->where.begin;
    code_.store(global->value, initial);
  }
}

void Lowerer::createGlobal(Variable& variable) {
  const ValueId initial = variable.initializer && !variable.isSetInMain ? fold(*variable.initializer) : ValueId::None;
  variable.isBoundToValue = initial != ValueId::None && canBind(variable, initial);
  if (variable.isBoundToValue) {
    variable.value = initial;
    return;
  }
  const TypeId pointer = types_.pointer(StorageClass::Private, finalType(variable));
  variable.value = module_.addGlobal(pointer, {.name = nameOf(variable)}, flagsOf(variable.qualifiers), initial);
  module_[variable.value].loc = variable.where.begin;
  decorateAsDeclared(variable.value, variable);
  annotate(interface_, variable.value, variable.qualifiers);
}

void Lowerer::createLocal(Variable& variable) {
  code_.loc = variable.where.begin;
  variable.value = code_.variable(finalType(variable), nameOf(variable), flagsOf(variable.qualifiers));
  decorateAsDeclared(variable.value, variable);
  variable.isBoundToValue = false;
  if (debug_) debug_->noteLocal(variable, nameOf(variable));
}

void Lowerer::decorateAsDeclared(ValueId value, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const TypeId type = module_.typeOf(value);
  if (!qualifiers.has(Qualifier::Memory) || !types_.isPointer(type)) return;
  DecorationList decorations;
  if (isStorageImage(types_, variable.type)) {
    decorateMemory(decorations, qualifiers.bits);
  } else if (qualifiers.has(Qualifier::Restrict) && types_.isPointer(innermostElement(types_, variable.type))) {
    decorations.add(type == variable.type ? Decoration::Restrict : Decoration::RestrictPointer);
  }
  module_.setSymbol(value, {nameOf(variable), decorations.copyTo(module_.arena)});
}

void Lowerer::define(Variable& variable, ValueId value) {
  if (module_.namesValues()) module_.nameValue(value, nameOf(variable));
  if (canBind(variable, value)) {
    variable.value = value;
    variable.isBoundToValue = true;
    if (debug_) debug_->noteLocal(variable, nameOf(variable));
    return;
  }
  if (!variable.isInSwitch) createLocal(variable);
  code_.store(variable.value, value);
}

// Whether the name can simply stand for the value that it starts with.
bool Lowerer::canBind(const Variable& variable, ValueId value) const {
  if (!options_.optimizing || variable.isAssigned || variable.isInSwitch) return false;
  // The GLSL writer must see the variable that raises a value to highp.
  if (interface_.language.isEs() && variable.qualifiers.precision == Precision::High &&
      variable.initializer != nullptr && variable.initializer->precision != Precision::High) {
    return false;
  }
  if (variable.qualifiers.has(Qualifier::Precise | Qualifier::NonUniform)) return false;
  return !mayHoldArray(variable.type) || (module_.isConstant(value) && !types_.isParameterized(variable.type));
}

bool Lowerer::mayHoldArray(TypeId type) const {
  if (!isStruct(types_, type)) return isArray(types_, type) || hasComponents(types_, type);
  // A nested struct counts as one, so that the answer never costs more than one level.
  return std::ranges::any_of(types_.structOf(type).members, ir::isInTable, &ir::Member::type);
}

// An array without a size is as long as its constant indices need.
TypeId Lowerer::finalType(const Variable& variable) {
  if (!isUnsized(types_, variable.type)) return variable.type;
  return module_.arrayType(types_[variable.type].element, std::max(variable.indexBound, 1U));
}

void Lowerer::beforeReturnFrom(const Function& function) {
  if (&function == shader_->main && interface_.language.inStage(maskOf(Stage::Vertex, Stage::TessEvaluation))) {
    invertY();
  }
}

// Runs where a vertex is handed on, so that the shader reads back what it wrote.
void Lowerer::invertY() {
  if (!options_.invertY || !shader_->position) return;
  Place place;
  startAt(*shader_->position, place);
  step(place, module_.intConstant(1));
  applyIndices(place);
  code_.store(place.root, code_.emit(Op::FNegate, TypeId::Float, {code_.load(place.root)}));
}

}  // namespace burnish::glsl
