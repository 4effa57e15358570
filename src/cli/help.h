#pragma once

#include <string_view>

namespace burnish::cli {

constexpr std::string_view kHelp = R"(Burnish compiles GLSL or SPIR-V to optimized SPIR-V or GLSL, with glslc's flags.

Usage: burnish [flags] FILE...
  burnish -O shader.frag -o shader.spv
  burnish -O -c *.vert *.frag
  burnish link -O a.vert a.frag -o FOLDER
  burnish reflect a.vert a.frag             (prints JSON)
  burnish opt -O in.spv -o out.spv          (spirv-opt's flags: see burnish opt -h)
  burnish batch -O shaders.json -o FOLDER
  burnish glslang -V a.frag -o a.spv        (glslang's flags: see burnish glslang -h)

FILE is GLSL or a SPIR-V module, and may be - for standard input. @FILE stands for the arguments in that file.

Output:
  -o FILE                 Write to FILE, or to standard output for -. The default is a.spv.
  -c                      Compile each input to NAME.spv in the working folder.
  -S                      Write SPIR-V assembly, by default to NAME.spvasm.
  -E                      Only preprocess, by default to standard output.
  -fsyntax-only           Only check the shader.
  --emit=spirv|glsl|ir    Write SPIR-V (the default), GLSL for OpenGL to NAME.glsl, or Burnish's IR to NAME.ir.
  --glsl-version=VERSION  Write Vulkan's GLSL as this version: 330, 450, 300es and so on.
  --minify                Write GLSL with short private names and no white space.
  -mfmt=bin|c|num         Write the words as binary, a C initializer, or a list of numbers.
  --reflect=FILE          Also describe the inputs, outputs and resources in FILE, as JSON.
  -g                      Keep names, source text and line numbers.
  -gV, -gVS               Describe scopes and variables to a debugger; -gVS adds the source text.
  -ffile-prefix-map=OLD=NEW
                          With -g, write file names that begin with OLD as beginning with NEW.
  --target-env=ENV        vulkan1.0 (the default) vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl.
  --target-spv=VERSION    spv1.0 spv1.1 spv1.2 spv1.3 spv1.4 spv1.5 spv1.6. The default is the newest
                          that ENV guarantees.
  --canonicalize-ids      Number SPIR-V's ids by content, so that modules compress well together.
  -fmax-id-bound=N        Refuse a module whose ids do not stay below N.

Input:
  -fshader-stage=STAGE    The stage of the files that follow: vert tesc tese geom frag comp task
                          mesh rgen rint rahit rchit rmiss rcall. Otherwise #pragma shader_stage
                          decides, and failing that the file's extension.
  -std=VERSION            Replace the shader's #version, as in -std=450core or -std=310es.
  -D NAME[=VALUE]         Define a macro. The default value is empty.
  -U NAME                 Undo an earlier -D.
  -I FOLDER               Search FOLDER for #include files.
  -x glsl                 Take the files that follow as GLSL, whatever their extension.
  -fentry-point=NAME      No effect, as in glslc: a GLSL entry point is always main.

Optimization:
  -O0, -O, -Os            Do not optimize (the default), optimize for speed, or for size.
  -fkeep-names            Keep names when optimizing.
  -fpreserve-bindings     Keep unused resources when optimizing.
  -fstrict-float          Make no rewrite that could change a floating-point result.
  -feliminate-dead-io     Shorten vertex inputs and fragment outputs to the part in use.
  --specialize ID=VALUE   Freeze a specialization constant, given by its id or its name.
  -flower-dynamic-indexing[=vectors,matrices,arrays]
                          Replace dynamic indices by comparisons and selects.

Interface and behaviour:
  -fauto-bind-uniforms    Number the resources that have no binding.
  -fauto-map-locations    Number the inputs and outputs that have no location.
  -fimage-binding-base, -fsampler-binding-base, -ftexture-binding-base, -fubo-binding-base,
  -fcbuffer-binding-base, -fssbo-binding-base
                          Each takes [STAGE] N, and starts that kind of binding at N.
  -flimit='NAME N ...', -flimit-file FILE
                          Set resource limits, such as MaxDrawBuffers.
  --show-limits           Print the limits and their defaults.
  -finvert-y              Negate gl_Position.y.
  -fnan-clamp             Make min, max and clamp prefer the operand that is not a NaN.
  --discard-is-terminate  Make discard end the invocation in SPIR-V 1.6 too, where it otherwise demotes.

Linking (burnish link takes the stages of one pipeline, and writes FOLDER/vert.spv and so on):
  --separable             Keep the outer interfaces, since other stages may come before or after.
  -fno-pack-varyings      Leave the varyings that remain at their locations.
  -fprivate-varyings      Also remove the outputs that transform feedback could capture by name,
                          except those of --keep-varying.
  --keep-varying=NAME     Keep an output as it is, since the application captures it by name.

Batches (burnish batch compiles the shaders and variants of a manifest):
  -j N                    Use N threads. The default is one a core.
  --header=FILE           Write all outputs as one C header, with a look-up by macro values.
  --default=FLAG          Use FLAG unless the manifest says otherwise.
  --shard K/N             Do only the K-th of N equal shares.
  --reflect               Describe each output in OUTPUT.json, and each link in FOLDER/link.json.

Dependencies:
  -M, -MM                 Write only a Make rule that lists the included files.
  -MD                     Compile, and write that rule to OUTPUT.d.
  -MF FILE                Write the rule to FILE.
  -MT TARGET              Use TARGET as the rule's target.

Messages:
  -w                      Hide warnings.
  -Werror                 Turn warnings into errors.
  -f[no-]color-diagnostics
                          The default is colour on a terminal, unless NO_COLOR is set.
  --stats                 Print sizes and instruction counts, before and after optimizing.
  -Rpass                  Print which loops were unrolled, and why others were not.
  --print-after=PASS      Print the IR after PASS.
  --time-report           Print the time that each step took.
  -h, --help, --version

Exit status: 0 for success, 1 for a refused input or an unwritable output, 2 for wrong usage.
)";

}  // namespace burnish::cli
