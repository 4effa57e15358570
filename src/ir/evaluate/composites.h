#pragma once

#include "ir/module.h"

// Operations that only move the parts of constants around. Each gives None instead of a part that is Undef.
namespace burnish::ir::eval {

ValueId construct(Module& module, TypeId type, Values parts);
ValueId extract(Module& module, TypeId type, ValueId composite, Literals path);
ValueId insert(Module& module, ValueId composite, ValueId object, Literals path);
ValueId shuffle(Module& module, TypeId type, ValueId first, ValueId second, Literals lanes);
ValueId copyLogical(Module& module, TypeId type, ValueId source);

}  // namespace burnish::ir::eval
