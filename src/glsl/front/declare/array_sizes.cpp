#include "glsl/front/declare/array_sizes.h"

#include <algorithm>

#include "shader/variables.h"

namespace burnish::glsl {

void noteUnsized(Interface& interface, InterfaceVariable& variable, Sizing sizing) {
  if (variable.type < TypeId::FirstInTable) return;
  const ir::Type& type = interface.module.types[variable.type];
  const bool isUnsized = type.kind == TypeKind::RuntimeArray;
  const Language& language = interface.language;
  const bool isArrayOfResources = variable.parent == nullptr && isResource(variable.qualifiers.storage);
  const bool mayBeImplicit =
      !language.isEs() || (isArrayOfResources && language.has(Extension::EXT_nonuniform_qualifier));
  const TypeId inner = isUnsized ? type.element : variable.type;
  // A block's members answer for themselves.
  if (variable.block != nullptr ? lacksSize(interface.module.types, inner)
                                : interface.survey.factsOf(inner, variable.where).hasUnsizedArray) {
    report(interface, variable, "only the outermost array of '{}' can be without a size");
  } else if (isUnsized && (sizing == Sizing::Fixed || (sizing == Sizing::Implicit && !mayBeImplicit))) {
    report(interface, variable, "the array '{}' needs a size");
  }
  variable.hasImplicitSize = isUnsized && sizing != Sizing::Runtime;
  if (isUnsized) variable.sizing = sizing == Sizing::Fixed ? Sizing::Runtime : sizing;
}

void noteIndex(const FrontContext& context, InterfaceVariable& array, std::optional<uint32_t> index,
               SourceRange where) {
  if (index.has_value()) {
    array.indexBound = std::max(array.indexBound, std::min<uint32_t>(*index, INT32_MAX - 1) + 1);
    return;
  }
  if (array.sizing != Sizing::Implicit || array.builtIn == BuiltIn::SampleMask) return;
  if (array.parent == nullptr && isResource(array.qualifiers.storage) && context.language.dialect.hasDescriptorSets) {
    context.language.require(with(Extension::EXT_nonuniform_qualifier), where,
                             "a variable index into an array of resources that has no size");
  } else {
    context.diagnostics.error(where, "'{}' must be declared with a size before it has a variable index",
                              nameOf(context.names, array));
  }
  array.sizing = Sizing::Runtime;
}

void setSize(const FrontContext& context, InterfaceVariable& array, TypeId sized, SourceRange where) {
  const uint32_t count = context.module.types.partCount(sized);
  if (count != 0 && array.indexBound > count) {
    context.diagnostics.error(where, "'{}' has {} elements, but is indexed with {}", nameOf(context.names, array),
                              count, array.indexBound - 1);
  }
  array.type = sized;
  array.sizing = Sizing::Fixed;
}

bool resizeVariable(Interface& interface, InterfaceVariable& earlier, const Declaration& declaration) {
  const ir::Types& types = interface.module.types;
  if (earlier.sizing == Sizing::Fixed || earlier.parent != nullptr || declaration.type == TypeId::None ||
      earlier.qualifiers.storage != declaration.qualifiers.storage ||
      types.kindOf(declaration.type) != TypeKind::Array ||
      types[declaration.type].element != types[earlier.type].element) {
    return false;
  }
  setSize(interface, earlier, declaration.type, declaration.where);
  earlier.hasImplicitSize = false;
  if (earlier.isPerVertex) sizeByStage(interface, earlier);
  return true;
}

void declarePerVertex(Interface& interface, InterfaceVariable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  if (!shader::hasAnElementAVertex(interface.language.stage, qualifiers.storage == Storage::In,
                                   qualifiers.has(Qualifier::Patch), qualifiers.has(Qualifier::PerVertex))) {
    return noteUnsized(interface, variable, Sizing::Implicit);
  }
  if (!isArray(interface.module.types, variable.type)) {
    return report(interface, variable, "'{}' must be an array, with one element for each {}",
                  qualifiers.has(Qualifier::PerPrimitive) ? "primitive" : "vertex");
  }
  variable.isPerVertex = true;
  noteUnsized(interface, variable, Sizing::ByStage);
  sizeByStage(interface, variable);
}

void sizeByStage(Interface& interface, InterfaceVariable& variable) {
  const uint32_t size = interface.stage.arraySize(variable.qualifiers);
  if (size == 0) return interface.language.dialect.hasOpenGlRules ? interface.stage.checkVertexCount(variable) : void();
  const ir::Type& array = interface.module.types[variable.type];
  if (variable.sizing == Sizing::ByStage) {
    return setSize(interface, variable, interface.module.arrayType(array.element, size), variable.where);
  }
  const bool mayBeShorter = interface.language.stage == Stage::Fragment;
  if (array.count > size || (array.count != 0 && array.count < size && !mayBeShorter)) {
    report(interface, variable, "'{}' must have {} elements here, not {}", size, array.count);
    variable.type = interface.module.arrayType(array.element, size);
  }
}

void sizeAllByStage(Interface& interface) {
  for (InterfaceVariable* variable : interface.variables) {
    if (variable->isPerVertex) sizeByStage(interface, *variable);
  }
}

void settleSize(const FrontContext& context, InterfaceVariable& variable) {
  if (variable.sizing == Sizing::Fixed || variable.sizing == Sizing::Runtime) return;
  const TypeId element = context.module.types[variable.type].element;
  setSize(context, variable, context.module.arrayType(element, std::max(variable.indexBound, 1U)), variable.where);
}

}  // namespace burnish::glsl
