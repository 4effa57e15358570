/* The functions of ResourceLimits.h, for C. */
#ifndef BURNISH_COMPAT_GLSLANG_PUBLIC_RESOURCE_LIMITS_C_H
#define BURNISH_COMPAT_GLSLANG_PUBLIC_RESOURCE_LIMITS_C_H

#include "../Include/glslang_c_interface.h"

#ifdef __cplusplus
extern "C" {
#endif

const glslang_resource_t* glslang_default_resource(void);
const char* glslang_default_resource_string(void);
void glslang_decode_resource_limits(glslang_resource_t* resources, char* text);

#ifdef __cplusplus
}
#endif

#endif
