#pragma once
// Transitional: the earlier spelling.
#include "glsl/language/signatures.h"
#include "glsl/language/type_queries.h"
