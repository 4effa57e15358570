// What the stand-ins say of themselves. Build scripts read the versions, and search the help for a flag before they
// pass it. So each version is in its tool's form, and no help names a flag that is refused.
#pragma once

#include <burnish/burnish.h>

#include <string>
#include <string_view>

namespace burnish::cli {

// The releases whose flags Burnish takes.
constexpr std::string_view kGlslangRelease = "16.6.0";
constexpr std::string_view kShadercRelease = "v2026.3";
constexpr std::string_view kSpirvToolsRelease = "v2026.4";

inline std::string releaseLine(std::string_view tool, std::string_view release) {
  return std::string(tool).append(" ").append(release).append(" (Burnish ").append(burnish_version()).append(")\n");
}

inline std::string glslcVersionText() {
  return releaseLine("shaderc", kShadercRelease) + releaseLine("spirv-tools", kSpirvToolsRelease) +
         releaseLine("glslang", kGlslangRelease) + "\nTarget: SPIR-V 1.0\n";
}

// The first number is that of glslang's code generator.
inline std::string glslangBareVersion() {
  return std::string("11:").append(kGlslangRelease);
}

inline std::string glslangVersionText() {
  return "Glslang Version: " + glslangBareVersion() + "\n" +
         releaseLine("ESSL Version: OpenGL ES GLSL 3.20 glslang", kGlslangRelease) +
         releaseLine("GLSL Version: 4.60 glslang", kGlslangRelease) +
         "SPIR-V Version 0x00010600, Revision 1\n"
         "GLSL.std.450 Version 100, Revision 1\n"
         "GL_KHR_vulkan_glsl version 100\n"
         "ARB_GL_gl_spirv version 100\n";
}

constexpr std::string_view kGlslcHeading = "glslc - Compile shaders into SPIR-V\n\nThis glslc is Burnish. ";

constexpr std::string_view kGlslangHelp = R"(Usage: glslang [option]... [file]...

This is Burnish, which takes glslang's flags. A file's name ends in .STAGE or .STAGE.glsl, where STAGE
is vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss or rcall. A .conf file holds limits.

Target (without one, the files are only checked, by OpenGL's rules):
  -V, -G                  Write SPIR-V for Vulkan or OpenGL, to STAGE.spv, and check the stages together.
  --client CLIENT         vulkan100 is -V, and opengl100 is -G.
  --target-env ENV        vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl, and also
                          spirv1.0 spirv1.1 spirv1.2 spirv1.3 spirv1.4 spirv1.5 spirv1.6.
  -l                      Check the stages together.
  -E                      Only preprocess, to standard output.

Input:
  -S STAGE                The stage of all files.
  --stdin                 Read standard input in place of files.
  -IFOLDER                Search FOLDER, after those of the files that enclose the #include.
  -DNAME[=VALUE], --define-macro NAME[=VALUE], -UNAME, --undef-macro NAME
  -PTEXT, --preamble-text TEXT
                          Read a line as if it followed #version.
  -d                      Without #version, assume 110 and not 100.
  --glsl-version VERSION  Replace #version, as in 450 or 310es.
  -c                      Print the default limits, as a .conf file.

Output:
  -o FILE                 Write to FILE.
  -x                      Write the words as hexadecimal numbers.
  --vn NAME, --variable-name NAME
                          Write a C header that defines the array NAME.
  -H, --spirv-dis         Also print the assembly. The first turns on -V.
  --depfile FILE          Also write a Make rule.
  -e NAME, --entry-point NAME [--source-entrypoint main]
                          Name the entry point of the module.
  -g, -g0                 Keep source text and lines, or drop even the names.
  -gV, -gVS               Describe scopes and variables to a debugger; -gVS adds the source text.
  -O, -Os, -Od            Optimize for speed, for size, or not at all.
  --lto                   Optimize the stages together.
  --invert-y, --nan-clamp, --discard-is-terminate

Numbering:
  --amb, --auto-map-bindings [--bindings-per-resource-type]
  --aml, --auto-map-locations [--uniform-base N] [-uNAME:LOCATION]
  --shift-image-binding, --shift-sampler-binding, --shift-texture-binding, --shift-ubo-binding,
  --shift-ssbo-binding, --shift-combined-sampler-binding, --shift-as-binding
                          Each takes [STAGE] N, or [STAGE] N SET ..., and adds N to those bindings.
  --resource-set-binding [STAGE] SET
                          The set of the resources that name none.

Messages:
  --quiet                 Do not print the names of the files.
  -w, --suppress-warnings Do not print warnings.
  -s                      Do not print errors either.
  --error-column, --absolute-path
  -h, --help, -v, --version, -dumpversion, -dumpfullversion

Without effect: -C -t --enhanced-msgs --relax-set-binding-limits --spirv-val

Exit status: 0 for success, 1 for wrong usage or a file error, 2 for a compile error, 3 for a link error.
)";

// The lists of passes follow it.
constexpr std::string_view kOptHelp = R"(spirv-opt - Optimize a SPIR-V binary file.

USAGE: spirv-opt [options] [<input>] -o <output>

This is Burnish, which takes spirv-opt's flags. The input is standard input if none is named.

  -O, -Os                 Optimize for speed, or for size.
  -Oconfig=FILE           Read more flags from FILE. A line that begins with # is a comment.
  --strip-debug           Drop names, lines and source text.
  --strip-nonsemantic, --strip-reflect
                          Drop NonSemantic instructions and HLSL's reflection.
  --canonicalize-ids      Number the ids by content, so that modules compress well together.
  --preserve-bindings, --preserve-interface, --preserve-spec-constants
                          Keep these although nothing uses them.
  --set-spec-const-default-value "ID:VALUE ..."
  --freeze-spec-const     Freeze all specialization constants at their defaults.
  --eliminate-dead-input-components
  --target-env=ENV, --max-id-bound=N, --time-report
  -h, --help, --version
)";

}  // namespace burnish::cli
