// GLSL's profiles, as glslang's C++ interface names them.
#ifndef BURNISH_COMPAT_GLSLANG_MACHINEINDEPENDENT_VERSIONS_H
#define BURNISH_COMPAT_GLSLANG_MACHINEINDEPENDENT_VERSIONS_H

// clang-format off
enum EProfile : unsigned {
  EBadProfile, ENoProfile = 0x1, ECoreProfile = 0x2, ECompatibilityProfile = 0x4, EEsProfile = 0x8, EProfileCount
};
// clang-format on

#endif
