#pragma once

#include <optional>

#include "glsl/front/declare/interface.h"

// How an array that is declared without a size gets one.
namespace burnish::glsl {

// `sizing` is how an outermost `[]` gets its size here, or Fixed if it cannot.
void noteUnsized(Interface& interface, InterfaceVariable& variable, Sizing sizing);
// For each index applied directly to a variable or member whose sizing is not Fixed. `index` is empty unless it is
// a constant, and not negative.
void noteIndex(const Interface& interface, InterfaceVariable& array, std::optional<uint32_t> index, SourceRange where);
void setSize(const Interface& interface, InterfaceVariable& array, TypeId sized, SourceRange where);
void declareSize(Interface& interface, InterfaceVariable& array, const Declaration& declaration);
// For what is `perviewNV`: the array type with the number of views as its size.
TypeId withViews(const Interface& interface, const InterfaceVariable& variable, TypeId type);
// For a second declaration of a user's variable. True if it gives an unsized array its size; else nothing is reported.
bool resizeVariable(Interface& interface, InterfaceVariable& earlier, const Declaration& declaration);
// For each input and output, since the stage may need it to have one element a vertex.
void declarePerVertex(Interface& interface, InterfaceVariable& variable);
void sizeByStage(Interface& interface, InterfaceVariable& variable);
void sizeAllByStage(Interface& interface);
// Once no more indices can come.
void settleSize(const Interface& interface, InterfaceVariable& variable);

}  // namespace burnish::glsl
