// For projects that keep glslang's source in a folder named glslang, and include it from above that.
#ifndef BURNISH_COMPAT_GLSLANG_GLSLANG_PUBLIC_SHADERLANG_H
#define BURNISH_COMPAT_GLSLANG_GLSLANG_PUBLIC_SHADERLANG_H

#include "../../Public/ShaderLang.h"

#endif
