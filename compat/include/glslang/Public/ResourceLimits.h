// glslang's default limits, and their form as text.
#ifndef BURNISH_COMPAT_GLSLANG_PUBLIC_RESOURCELIMITS_H
#define BURNISH_COMPAT_GLSLANG_PUBLIC_RESOURCELIMITS_H

#include <string>

#include "../Include/ResourceLimits.h"

const TBuiltInResource* GetDefaultResources();

// The text has a name and a number for each limit. Decoding reports what it cannot read on standard error.
std::string GetDefaultTBuiltInResourceString();
void DecodeResourceLimits(TBuiltInResource* resources, char* text);

#endif
