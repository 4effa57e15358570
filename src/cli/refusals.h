// The flags of glslc, glslang and spirv-opt that Burnish refuses. docs/reference/stand-ins.md lists the same.
#pragma once

#include <span>
#include <string_view>

#include "cli/failure.h"
#include "cli/text.h"

namespace burnish::cli {

struct RefusedFlags {
  std::string_view flags;  // With blanks between.
  std::string_view reason;
};

constexpr std::string_view kOnlyGlsl = "it is for HLSL, and Burnish compiles only GLSL";
constexpr std::string_view kNoCombining = "Burnish does not merge textures and samplers; declare a combined sampler";

constexpr RefusedFlags kGlslcRefusals[] = {
    {"-fhlsl-16bit-types -fhlsl_functionality1 -fhlsl-functionality1 -fhlsl-iomap -fhlsl-offsets"
     " -fresource-set-binding -fuav-binding-base",
     kOnlyGlsl},
    {"-fauto-combined-image-sampler", kNoCombining},
};

constexpr RefusedFlags kGlslangRefusals[] = {
    {"-D -fhlsl_functionality1 --hlsl-dx-position-w --hlsl-dx9-compatible --hlsl-enable-16bit-types --hlsl-iomap"
     " --hlsl-iomapper --hlsl-iomapping --hlsl-offsets --flatten-uniform-array --flatten-uniform-arrays --fua"
     " --no-storage-format --nsf --shift-uav-binding --shift-uav-bindings --suavb",
     kOnlyGlsl},
    {"-R --set-atomic-counter-block --sacb --set-block-backing --set-block-storage --sbs --set-default-uniform-block "
     "--sdub",
     "Burnish has no relaxed rules for Vulkan; put uniforms in blocks, or compile for OpenGL with -G"},
    {"-r --relaxed-errors", "Burnish turns no error into a warning"},
    {"--auto-sampled-textures", kNoCombining},
    {"--keep-uncalled --ku --no-link", "Burnish writes only whole stages, with the functions that main reaches"},
    {"-q --reflect-all-block-variables --reflect-all-io-variables --reflect-basic-array-suffix "
     "--reflect-intermediate-io"
     " --reflect-separate-buffers --reflect-shared-std140-ssbo --reflect-shared-std140-ubo "
     "--reflect-strict-array-suffix"
     " --reflect-unwrap-io-blocks",
     "Burnish's reflection has another form; use burnish reflect"},
    {"--validate-io", "burnish link -Werror refuses an input that nothing writes"},
    {"-i -m --dump-builtin-symbols", "it shows glslang's own data structures"},
};

constexpr RefusedFlags kOptRefusals[] = {
    {"--legalize-hlsl --legalize-multidim-array --fix-func-call-param --replace-invalid-opcode",
     "it repairs the invalid output of an HLSL compiler, and Burnish reads only valid modules"},
    {"--loop-fission --loop-fusion --loop-peeling --loop-peeling-threshold --loop-unroll-partial --loop-unswitch"
     " --strength-reduction --eliminate-dead-members",
     "Burnish does not have this optimization"},
    {"--convert-to-sampled-image --descriptor-array-scalar-replacement --descriptor-composite-scalar-replacement"
     " --descriptor-scalar-replacement --replace-desc-array-access-using-var-index --resolve-binding-conflicts"
     " --split-combined-image-sampler --struct-packing --switch-descriptorset",
     "Burnish keeps the resources of a module as they are declared"},
    {"--amd-ext-to-khr --modify-maximal-reconvergence --spread-volatile-semantics --trim-capabilities "
     "--upgrade-memory-model",
     "Burnish keeps the capabilities, the execution modes and the memory model of a module"},
    {"--convert-relaxed-to-half --relax-float-ops", "Burnish never lowers the precision of a module"},
    {"--graphics-robust-access --workaround-1209", "Burnish adds no guards for a driver"},
    {"--print-all", "Burnish has other passes; use --print-after=PASS"},
    {"--validate-after-all", "Burnish has no validator; run spirv-val on the output"},
};

// Throws Failure if the table has the flag.
inline void checkNotRefused(std::span<const RefusedFlags> table, std::string_view flag) {
  for (const RefusedFlags& row : table) {
    if (listsWord(row.flags, flag)) wrongUsage(quoted(flag) + " is not supported: " + std::string(row.reason));
  }
}

}  // namespace burnish::cli
