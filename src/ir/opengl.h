#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"

// How a module holds what only OpenGL has. All of this is for Environment::OpenGl, whose modules become GLSL again.
// A module for Environment::OpenGlSpirv is plain SPIR-V, as one for Vulkan is.
//
// Variables
//   Each has its name from the source; the instance of an anonymous block has none, and a block's name is its struct's.
//   Location, Component, Index, Binding and Offset (of an atomic counter, or as xfb_offset) are there only if the
//   source gives or implies them. There is no DescriptorSet. An input may have the decoration Invariant. A loose
//   uniform is in UniformConstant, with any type: bools, and structs that hold samplers, too. Its initializer is the
//   Variable's value, which the application may replace, so it never has KeepsInitializer. Uniform blocks are in
//   Uniform and buffer blocks in StorageBuffer. Their members keep their logical types, with bools and without strides.
//   A member has its Offset, and RowMajor or ColMajor if it holds a matrix at any depth. The application sees every
//   member, so none may be removed. An array that is declared without a size has the size that its indices or its stage
//   give it, and kImplicitSize.
//
// Built-in variables
//   Each has its GLSL name, by which it is written, and a BuiltIn: SPIR-V's, or one from below. gl_VertexID and
//   gl_InstanceID are VertexId and InstanceId. gl_in, gl_out and a redeclared gl_PerVertex are blocks; every other
//   built-in is a variable of its own. The types of gl_LightSource and its like are structs whose names start with gl_,
//   and which are not to be declared.
//
// Precision
//   Only GLSL ES has any. Flags::Relaxed, or RelaxedPrecision on a member, means mediump; with kLowPrecision, lowp.
//   What has neither is highp. Only interface variables and members of structs and blocks have kLowPrecision.
//
// Textures
//   texture2D, texture2DLodEXT and their like are the operations that `texture` and `textureLod` are. A sample without
//   a level is ImplicitLod in every stage. shadow2D and its like are Dref operations that give a vec4; where the result
//   is a float in GLSL ES 1.00, they were shadow2DEXT and shadow2DProjEXT.
//
// Functions that SPIR-V does not have
//   NamedCall and NamedEffect call the built-in function that their first value, a String, names, with the other values
//   as its arguments: ftransform, noise1, atomicCounterIncrement, texture4. NamedEffect may write memory.
//   An atomic_uint is the handle TypeAtomicCounter in UniformConstant, and is loaded as a sampler is.
//
// Subroutines
//   A call through a subroutine uniform is already a choice among ordinary calls, so no pass needs to know of it. The
//   uniform is an int, or an array of them, in UniformConstant with kSubroutine. It holds a position in
//   Source::subroutines, and only single ints are loaded from it. As GLSL, with every name that the application sees:
//
//     subroutine int Shade();                        // Source::subroutineTypes
//     subroutine(Shade) int flatly() { return 0; }   // Source::subroutines
//     subroutine uniform Shade shade[2];
//     if (shade[i]() == 0) ...                       // A Load.
//
// Execution modes
//   Only those that the source declares, or that follow from what it writes (DepthReplacing, Xfb). OriginUpperLeft and
//   PixelCenterInteger come from the redeclaration of gl_FragCoord.
namespace burnish::ir::gl {

constexpr uint32_t kFirstOwnNumber = 0x70000000;

template <typename Enum>
constexpr Enum own(uint32_t number) {
  return static_cast<Enum>(kFirstOwnNumber + number);
}

// ---- Decorations, of a variable or a member unless they say otherwise

constexpr auto kLowPrecision = own<spv::Decoration>(0);
constexpr auto kImplicitSize = own<spv::Decoration>(1);  // Of the outermost array.
constexpr auto kRedeclared = own<spv::Decoration>(2);    // Of a built-in variable, block instance or member.
constexpr auto kSmooth = own<spv::Decoration>(3);        // `smooth` is written out, which matters for gl_Color.
constexpr auto kStd140 = own<spv::Decoration>(4);        // Of a block's struct; else kStd430, GLSLShared or GLSLPacked.
constexpr auto kStd430 = own<spv::Decoration>(5);
constexpr auto kExplicitOffset = own<spv::Decoration>(6);    // `offset` or `align` applies to the member: write Offset.
constexpr auto kFramebufferFetch = own<spv::Decoration>(7);  // An `inout` output, which starts as the pixel's colour.
constexpr auto kNonCoherent = own<spv::Decoration>(8);       // layout(noncoherent), on that or gl_LastFragData.
constexpr auto kSubroutine = own<spv::Decoration>(9);        // The literal is a position in Source::subroutineTypes.

// ---- Built-in variables

// Attributes (gl_Vertex, and gl_Color in a vertex shader), uniforms (gl_ModelViewMatrix, gl_DepthRange), and whatever
// else neither passes between stages nor is named below. Only the name tells these apart.
constexpr auto kOtherBuiltIn = own<spv::BuiltIn>(0);
constexpr auto kFragColor = own<spv::BuiltIn>(1);
constexpr auto kFragData = own<spv::BuiltIn>(2);
constexpr auto kClipVertex = own<spv::BuiltIn>(3);
constexpr auto kFrontColor = own<spv::BuiltIn>(4);
constexpr auto kBackColor = own<spv::BuiltIn>(5);
constexpr auto kFrontSecondaryColor = own<spv::BuiltIn>(6);
constexpr auto kBackSecondaryColor = own<spv::BuiltIn>(7);
constexpr auto kTexCoord = own<spv::BuiltIn>(8);
constexpr auto kFogFragCoord = own<spv::BuiltIn>(9);
constexpr auto kColor = own<spv::BuiltIn>(10);  // In a fragment shader: kFrontColor or kBackColor.
constexpr auto kSecondaryColor = own<spv::BuiltIn>(11);

// ---- Execution modes

// Of a fragment shader in GLSL ES, from any environment, that is about to be written as GLSL: its source has no highp.
constexpr auto kWithoutHighp = own<spv::ExecutionMode>(0);

// ---- Types

constexpr auto kExternal = own<spv::Dim>(0);  // samplerExternalOES, which is sampled as Dim2D is.

// ---- The shader as a whole

struct ExtensionLine {
  std::string_view name;    // With GL_.
  bool isRequired = false;  // Else `enable`.
};

// `layout(TEXT) in;` or `layout(TEXT) out;` where no execution mode says the same: "num_views = 2",
// "blend_support_screen", "xfb_buffer = 1, xfb_stride = 32".
struct StageQualifier {
  std::string_view text;
  bool isOutput = false;
};

struct Subroutine {
  static constexpr uint32_t kNoIndex = ~0U;

  std::string_view name;
  std::span<const uint32_t> types;  // Positions in Source::subroutineTypes.
  uint32_t index = kNoIndex;        // layout(index = N).
};

// What the source does with a global, reachable or not, which is what the rules of linking ask about.
struct Declared {
  ValueId global = ValueId::None;
  SourceRange where;
  bool isUsed = false;            // Statically; of a block, any member.
  bool isWritten = false;         // Likewise.
  TypeId laidOut = TypeId::None;  // Of a uniform or buffer block: its struct with offsets and strides, for reflection.
};

// Module::openGl. The version is Module::languageVersion, and Module::language tells GLSL ES.
struct Source {
  explicit Source(Arena& arena)
      : extensions(arena), qualifiers(arena), subroutineTypes(arena), subroutines(arena), declared(arena) {}

  bool isCompatibility = false;    // `#version N compatibility`.
  bool isAllInvariant = false;     // `#pragma STDGL invariant(all)`. The outputs are marked too.
  List<ExtensionLine> extensions;  // The supported ones that the source turns on, once each, in order.
  List<StageQualifier> qualifiers;
  List<std::string_view> subroutineTypes;
  List<Subroutine> subroutines;
  // Every interface variable that is declared and every built-in that is mentioned, in order. Module::roots has those
  // that stay even if unused: inputs, outputs, blocks, redeclared built-ins, subroutine uniforms, and the uniforms that
  // have a location, a binding or an initializer.
  List<Declared> declared;
};

}  // namespace burnish::ir::gl
