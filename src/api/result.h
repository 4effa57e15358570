#pragma once

#include <burnish/burnish.h>

#include "driver/compile.h"

namespace burnish::api {

// Copies an outcome out of the compiler's arena. Null when there is no memory for that.
burnish_result* makeResult(const driver::Outcome& outcome);

// The one part of a result that changes, unseen by its users. Null for a null result.
driver::SpirvCache* cacheOf(const burnish_result* result);

}  // namespace burnish::api
