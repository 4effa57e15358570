#pragma once

#include "random_programs/node.h"
#include "random_programs/operations.h"

// The code that the features add to a program. The interpreter's regions are its bindings.
namespace burnish::test {

// Extensions, which come before all other declarations.
Node featureDirectives(Features features);
Node featureDeclarations(Features features);

// An expression, or null if the features have none of this type.
const Operation* pickFeatureOperation(const Type& result, Features features, Random& random);

// Some statements, or null. In their pattern `@` stands for a new number. Unless `bases` is empty, they declare `v@`, a
// scalar of its one base.
const Operation* pickFeatureStatements(Features features, Random& random);

}  // namespace burnish::test
