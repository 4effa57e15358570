/* The version of glslang whose interface Burnish's stand-in follows. */
#ifndef BURNISH_COMPAT_GLSLANG_BUILD_INFO_H
#define BURNISH_COMPAT_GLSLANG_BUILD_INFO_H

#define GLSLANG_VERSION_MAJOR 16
#define GLSLANG_VERSION_MINOR 6
#define GLSLANG_VERSION_PATCH 0
#define GLSLANG_VERSION_FLAVOR "-burnish"

/* Positive if this version is the later one. */
#define BURNISH_GLSLANG_COMPARED_TO(x, y, z) \
  ((GLSLANG_VERSION_MAJOR - (x)) * 1000000 + (GLSLANG_VERSION_MINOR - (y)) * 1000 + GLSLANG_VERSION_PATCH - (z))
#define GLSLANG_VERSION_LESS_THAN(x, y, z) (BURNISH_GLSLANG_COMPARED_TO(x, y, z) < 0)
#define GLSLANG_VERSION_LESS_OR_EQUAL_TO(x, y, z) (BURNISH_GLSLANG_COMPARED_TO(x, y, z) <= 0)
#define GLSLANG_VERSION_GREATER_THAN(x, y, z) (BURNISH_GLSLANG_COMPARED_TO(x, y, z) > 0)
#define GLSLANG_VERSION_GREATER_OR_EQUAL_TO(x, y, z) (BURNISH_GLSLANG_COMPARED_TO(x, y, z) >= 0)

#endif
