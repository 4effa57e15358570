// How an array that is declared without a size gets one.

#include <algorithm>

#include "glsl/front/declare/interface.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::TypeKind;

// `sizing` is how an outermost `[]` gets its size here, or Fixed if it cannot.
void Interface::noteUnsized(InterfaceVariable& variable, Sizing sizing) {
  if (variable.type < TypeId::FirstInTable) return;
  const ir::Type& type = module_.types[variable.type];
  const bool isUnsized = type.kind == TypeKind::RuntimeArray;
  const Language& language = context_.language;
  const bool isArrayOfResources = variable.parent == nullptr && isResource(variable.qualifiers.storage);
  const bool mayBeImplicit =
      !language.isEs() || (isArrayOfResources && language.has(Extension::EXT_nonuniform_qualifier));
  const TypeId inner = isUnsized ? type.element : variable.type;
  // A block's members answer for themselves.
  if (variable.block != nullptr ? lacksSize(module_.types, inner)
                                : survey_.factsOf(inner, variable.where).hasUnsizedArray) {
    context_.diagnostics.error(variable.where, "only the outermost array of '{}' can be without a size",
                               text(variable));
  } else if (isUnsized && (sizing == Sizing::Fixed || (sizing == Sizing::Implicit && !mayBeImplicit))) {
    context_.diagnostics.error(variable.where, "the array '{}' needs a size", text(variable));
  }
  variable.hasImplicitSize = isUnsized && sizing != Sizing::Runtime;
  if (isUnsized) variable.sizing = sizing == Sizing::Fixed ? Sizing::Runtime : sizing;
}

void Interface::noteIndex(InterfaceVariable& array, std::optional<uint32_t> index, SourceRange where) {
  if (index.has_value()) {
    array.indexBound = std::max(array.indexBound, std::min<uint32_t>(*index, INT32_MAX - 1) + 1);
    return;
  }
  if (array.sizing != Sizing::Implicit || array.builtIn == spv::BuiltIn::SampleMask) return;
  if (array.parent == nullptr && isResource(array.qualifiers.storage) && context_.language.dialect.hasDescriptorSets) {
    context_.language.require(with(Extension::EXT_nonuniform_qualifier), where,
                              "a variable index into an array of resources that has no size");
  } else {
    context_.diagnostics.error(where, "'{}' must be declared with a size before it has a variable index", text(array));
  }
  array.sizing = Sizing::Runtime;
}

void Interface::setSize(InterfaceVariable& array, TypeId sized, SourceRange where) {
  const uint32_t count = module_.types.partCount(sized);
  if (count != 0 && array.indexBound > count) {
    context_.diagnostics.error(where, "'{}' has {} elements, but is indexed with {}", text(array), count,
                               array.indexBound - 1);
  }
  array.type = sized;
  array.sizing = Sizing::Fixed;
}

bool Interface::resize(InterfaceVariable& earlier, const Declaration& declaration) {
  const ir::Types& types = module_.types;
  if (earlier.sizing == Sizing::Fixed || earlier.parent != nullptr || declaration.type == TypeId::None ||
      earlier.qualifiers.storage != declaration.qualifiers.storage ||
      types.kindOf(declaration.type) != TypeKind::Array ||
      types[declaration.type].element != types[earlier.type].element) {
    return false;
  }
  setSize(earlier, declaration.type, declaration.where);
  earlier.hasImplicitSize = false;
  if (earlier.isPerVertex) sizeByStage(earlier);
  return true;
}

void Interface::settleSize(InterfaceVariable& variable) {
  if (variable.sizing == Sizing::Fixed || variable.sizing == Sizing::Runtime) return;
  const TypeId element = module_.types[variable.type].element;
  setSize(variable, module_.arrayType(element, std::max(variable.indexBound, 1U)), variable.where);
}

}  // namespace burnish::glsl
