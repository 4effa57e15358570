#pragma once

#include "ir/retarget.h"
#include "opt/common.h"

namespace burnish::opt {

using Inserter = ir::Cursor;

}  // namespace burnish::opt
