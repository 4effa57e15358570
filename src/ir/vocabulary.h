#pragma once

#include "ir/effects.h"
#include "ir/module.h"
#include "ir/value_map.h"

// The names that the layers above the IR write without `ir::` and `spv::`. Functions need no entry, since their
// arguments lead to them.
namespace burnish {

using ir::Effect;
using ir::Flags;
using ir::FunctionId;
using ir::Inst;
using ir::Literals;
using ir::Module;
using ir::Op;
using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;
using ir::ValueMap;
using ir::Values;
using spv::BuiltIn;
using spv::Decoration;
using spv::StorageClass;

}  // namespace burnish
