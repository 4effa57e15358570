#pragma once

#include <functional>

#include "random_programs/node.h"

namespace burnish::test {

// Drops statements and simplifies expressions of `program`, keeping each change after which it `stillFails`.
void shrink(Node& program, const std::function<bool()>& stillFails);

}  // namespace burnish::test
