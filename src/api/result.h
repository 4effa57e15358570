#pragma once

#include <burnish/burnish.h>

#include "driver/compile.h"

namespace burnish::api {

// Copies an outcome out of the compiler's arena, into one block of memory. Null when there is none to be had.
burnish_result* makeResult(const driver::Outcome& outcome);

}  // namespace burnish::api
