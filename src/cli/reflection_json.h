#pragma once

#include <burnish/burnish.h>

#include <string>

namespace burnish::cli {

// The document that docs/reference/reflection.md describes, for a result that was made with BURNISH_OPTION_REFLECT.
std::string reflectionJson(const burnish_result* result);

}  // namespace burnish::cli
