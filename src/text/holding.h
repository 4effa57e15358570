#pragma once

#include "ir/vocabulary.h"

namespace burnish::text {

// What a language asks of the variable that holds a value, beyond its type.
struct Holding {
  uint8_t kind = 0;         // Such as a precision. Only values of one kind share a variable.
  bool isRequired = false;  // Assigning it is what gives the value that kind, so it is never part of an expression.
};

using Holdings = ValueMap<Holding>;

}  // namespace burnish::text
