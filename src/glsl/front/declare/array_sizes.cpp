#include "glsl/front/declare/array_sizes.h"

#include <algorithm>

#include "glsl/language/constants.h"
#include "shader/variables.h"

namespace burnish::glsl {

void noteUnsized(Interface& interface, InterfaceVariable& variable, Sizing sizing) {
  if (variable.type < TypeId::FirstInTable) return;
  const ir::Type& type = interface.types[variable.type];
  const bool isUnsized = type.kind == TypeKind::RuntimeArray;
  const bool isArrayOfResources = variable.parent == nullptr && isResource(variable.qualifiers.storage);
  const bool mayBeImplicit =
      !interface.language.isEs() || (isArrayOfResources && interface.language.has(Extension::EXT_nonuniform_qualifier));
  const TypeId inner = isUnsized ? type.element : variable.type;
  // A block's members answer for themselves.
  if (variable.block != nullptr ? lacksSize(interface.types, inner) : interface.survey.factsOf(inner).hasUnsizedArray) {
    report(interface, variable, "only the outermost array of '{}' can be without a size");
  } else if (isUnsized && (sizing == Sizing::Fixed || (sizing == Sizing::Implicit && !mayBeImplicit))) {
    report(interface, variable, "the array '{}' needs a size");
  }
  variable.hasImplicitSize = isUnsized && sizing != Sizing::Runtime;
  if (isUnsized) variable.sizing = sizing == Sizing::Fixed ? Sizing::Runtime : sizing;
}

void noteIndex(const Interface& interface, InterfaceVariable& array, std::optional<uint32_t> index, SourceRange where) {
  if (index.has_value()) {
    array.indexBound = std::max(array.indexBound, std::min<uint32_t>(*index, INT32_MAX - 1) + 1);
    return;
  }
  if (array.sizing != Sizing::Implicit || array.builtIn == BuiltIn::SampleMask) return;
  if (array.parent == nullptr && isResource(array.qualifiers.storage) && interface.dialect.hasDescriptorSets) {
    interface.language.require(with(Extension::EXT_nonuniform_qualifier), where,
                               "a variable index into an array of resources that has no size");
  } else {
    interface.error(where, "'{}' must be declared with a size before it has a variable index", interface.text(array));
  }
  array.sizing = Sizing::Runtime;
}

void setSize(const Interface& interface, InterfaceVariable& array, TypeId sized, SourceRange where) {
  const uint32_t count = interface.types.partCount(sized);
  if (count != 0 && array.indexBound > count) {
    interface.error(where, "'{}' has {} elements, but is indexed with {}", interface.text(array), count,
                    array.indexBound - 1);
  }
  array.type = sized;
  array.sizing = Sizing::Fixed;
}

void declareSize(Interface& interface, InterfaceVariable& array, const Declaration& declaration) {
  setSize(interface, array, declaration.type, declaration.where);
  array.hasImplicitSize = false;
  if (array.isPerVertex) sizeByStage(interface, array);
}

TypeId withViews(const Interface& interface, const InterfaceVariable& variable, TypeId type) {
  const uint32_t views = std::max(interface.language.limit("MaxMeshViewCountNV", kMeshViews), 1);
  const bool isOfViews =
      isUnsized(interface.types, type) || (isArray(interface.types, type) && interface.types[type].count == views);
  if (!isOfViews) report(interface, variable, "'{}' must have an array of {} elements, one for each view", views);
  return interface.module.arrayType(isArray(interface.types, type) ? interface.types[type].element : type, views);
}

bool resizeVariable(Interface& interface, InterfaceVariable& earlier, const Declaration& declaration) {
  const ir::Types& types = interface.types;
  if (earlier.sizing == Sizing::Fixed || earlier.parent != nullptr ||
      earlier.qualifiers.storage != declaration.qualifiers.storage ||
      types.kindOf(declaration.type) != TypeKind::Array ||
      types[declaration.type].element != types[earlier.type].element) {
    return false;
  }
  declareSize(interface, earlier, declaration);
  return true;
}

void declarePerVertex(Interface& interface, InterfaceVariable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  if (!shader::hasAnElementAVertex(interface.language.stage, qualifiers.storage == Storage::In,
                                   qualifiers.has(Qualifier::Patch), qualifiers.has(Qualifier::PerVertex))) {
    return noteUnsized(interface, variable, Sizing::Implicit);
  }
  if (isPassedThrough(variable) && !isArray(interface.types, variable.type)) return;
  if (!isArray(interface.types, variable.type)) {
    return report(interface, variable, "'{}' must be an array, with one element for each {}",
                  qualifiers.has(Qualifier::PerPrimitive) ? "primitive" : "vertex");
  }
  variable.isPerVertex = true;
  if (variable.block == nullptr && qualifiers.has(Qualifier::PerView)) {
    const ir::Type& vertices = interface.types[variable.type];
    const TypeId views = withViews(interface, variable, vertices.element);
    variable.type = vertices.kind == TypeKind::Array ? interface.module.arrayType(views, vertices.length)
                                                     : interface.types.runtimeArray(views);
  }
  noteUnsized(interface, variable, Sizing::ByStage);
  sizeByStage(interface, variable);
}

void sizeByStage(Interface& interface, InterfaceVariable& variable) {
  uint32_t size = interface.stage.arraySize(variable.qualifiers);
  if (variable.builtIn == BuiltIn::PrimitiveIndicesNV) size *= interface.stage.verticesOfMeshPrimitive();
  if (size == 0) return interface.dialect.hasOpenGlRules ? interface.stage.checkVertexCount(variable) : void();
  const ir::Type& array = interface.types[variable.type];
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

void settleSize(const Interface& interface, InterfaceVariable& variable) {
  if (variable.sizing == Sizing::Fixed || variable.sizing == Sizing::Runtime) return;
  const TypeId element = interface.types[variable.type].element;
  if (variable.sizing == Sizing::InViews) {
    const TypeId ofView =
        interface.module.arrayType(interface.types[element].element, std::max(variable.indexBound, 1U));
    variable.type = interface.module.arrayType(ofView, interface.types[variable.type].length);
    variable.sizing = Sizing::Fixed;
    return;
  }
  setSize(interface, variable, interface.module.arrayType(element, std::max(variable.indexBound, 1U)), variable.where);
}

}  // namespace burnish::glsl
