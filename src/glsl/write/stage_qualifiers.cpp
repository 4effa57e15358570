// Execution modes as `layout(...) in;` and `layout(...) out;`, and subroutines.
#include "glsl/language/layout_ids.h"
#include "glsl/write/declarations.h"
#include "shader/sizes.h"

namespace burnish::glsl::write {
namespace {

using Mode = spv::ExecutionMode;

struct ModeWord {
  Mode mode;
  std::string_view word;
  bool isOutput = false;
};

// Those that spellLayout does not know by their mode.
constexpr ModeWord kPrimitiveWords[] = {
    {Mode::InputPoints, "points"},
    {Mode::InputLines, "lines"},
    {Mode::InputLinesAdjacency, "lines_adjacency"},
    {Mode::Triangles, "triangles"},
    {Mode::InputTrianglesAdjacency, "triangles_adjacency"},
    {Mode::Quads, "quads"},
    {Mode::Isolines, "isolines"},
    {Mode::OutputPoints, "points", true},
    {Mode::OutputLineStrip, "line_strip", true},
    {Mode::OutputTriangleStrip, "triangle_strip", true},
};

// Empty if none of the ids from `first` to `last` has a word for it.
std::string_view spellMode(Mode mode, LayoutId first, LayoutId last) {
  for (uint32_t id = indexOf(first); id <= indexOf(last); ++id) {
    const std::string_view word = spellLayout(static_cast<LayoutId>(id), indexOf(mode));
    if (!word.empty()) return word;
  }
  return {};
}

bool isOfBuiltIn(Mode mode) {
  return mode == Mode::OriginUpperLeft || mode == Mode::OriginLowerLeft || mode == Mode::PixelCenterInteger ||
         (mode >= Mode::DepthReplacing && mode <= Mode::DepthUnchanged) || mode == Mode::StencilRefReplacingEXT;
}

}  // namespace

void Declarations::addMode(LayoutList& layout, const ir::ExecutionMode& mode, bool isOutput) {
  const Stage stage = module_.entry.stage;
  if (mode.mode == Mode::OutputVertices) {
    if (isOutput && stage != Stage::TessEvaluation) {
      layout.add(stage == Stage::Geometry ? "max_vertices" : "vertices", mode.literals[0]);
    }
    return;
  }
  if (mode.mode == ir::gl::kWithoutHighp) return;
  // SPIR-V lets either tessellation stage have the modes of both.
  if (stage == Stage::TessControl || isOfBuiltIn(mode.mode) || mode.mode == Mode::Xfb) return;
  for (const ModeWord& row : kPrimitiveWords) {
    if (row.mode != mode.mode) continue;
    if (row.isOutput == isOutput) layout.add() << row.word;
    return;
  }
  if (isOutput) return;
  if (mode.mode == Mode::Invocations) {
    if (mode.literals[0] == 1) return;
    dialect_.need(availabilityOfLayout("invocations"), "the qualifier 'invocations'");
    return layout.add("invocations", mode.literals[0]);
  }
  if (mode.mode == Mode::LocalSize) {
    constexpr std::string_view kAxes[] = {"local_size_x", "local_size_y", "local_size_z"};
    uint64_t invocations = 1;
    for (uint32_t axis = 0; axis < 3; ++axis) {
      if (axis == 0 || mode.literals[axis] != 1) layout.add(kAxes[axis], mode.literals[axis]);
      invocations = shader::saturatingProduct(invocations, mode.literals[axis]);
    }
    return dialect_.warnAbove(invocations, kOpenGlInvocations, "invocations in a workgroup");
  }
  const std::string_view word =
      spellMode(mode.mode, LayoutId::Spacing, static_cast<LayoutId>(indexOf(LayoutId::Count) - 1));
  if (word.empty()) dialect_.refuse(format(module_.arena, "SPIR-V's execution mode {}", indexOf(mode.mode)));
  dialect_.needName(availabilityOfLayout(word), word, "the qualifier ");
  layout.add() << word;
}

void Declarations::addBuiltInLayout(LayoutList& layout, spv::BuiltIn builtIn) {
  for (const ir::ExecutionMode& each : module_.entry.modes) {
    const Mode mode = each.mode;
    // A translation takes OpenGL's window coordinates, as it takes its clip space.
    if (builtIn == spv::BuiltIn::FragCoord && !dialect_.translates) {
      if (mode == Mode::OriginUpperLeft) layout.add() << "origin_upper_left";
      if (mode == Mode::PixelCenterInteger) layout.add() << "pixel_center_integer";
    }
    if (builtIn != spv::BuiltIn::FragDepth || mode < Mode::DepthGreater || mode > Mode::DepthUnchanged) continue;
    const std::string_view word = spellMode(mode, LayoutId::Depth, LayoutId::Depth);
    // It is only a promise, which may go unsaid.
    if (!dialect_.translates || dialect_.has(availabilityOfLayout(word))) layout.add() << word;
  }
}

void Declarations::declareStage() {
  dialect_.loc = module_.functions[module_.entry.function].loc;
  for (const bool isOutput : {false, true}) {
    LayoutList layout(stage_);
    for (const ir::ExecutionMode& mode : module_.entry.modes) addMode(layout, mode, isOutput);
    if (layout.close()) stage_ << (isOutput ? "out;\n" : "in;\n");
  }
  if (dialect_.translates) return;
  for (const ir::gl::StageQualifier& qualifier : module_.openGl->qualifiers) {
    // After this one, outputs would go to its buffer by default.
    const bool changesDefault = qualifier.text.starts_with("xfb_buffer");
    stage_ << "layout(" << qualifier.text << (qualifier.isOutput ? ") out;\n" : ") in;\n");
    if (changesDefault) stage_ << "layout(xfb_buffer = 0) out;\n";
  }
}

void Declarations::declareSubroutines() {
  if (dialect_.translates) return;
  const ir::gl::Source& source = *module_.openGl;
  for (const std::string_view type : source.subroutineTypes) {
    globals_ << "subroutine int " << names_.keep(type) << "();\n";
  }
  for (uint32_t position = 0; position < source.subroutines.size(); ++position) {
    const ir::gl::Subroutine& subroutine = source.subroutines[position];
    if (subroutine.index != ir::gl::Subroutine::kNoIndex) globals_ << "layout(index = " << subroutine.index << ") ";
    Commas types(globals_ << "subroutine(");
    for (const uint32_t type : subroutine.types) types.next() << source.subroutineTypes[type];
    globals_ << ") int " << names_.keep(subroutine.name) << "() { return " << position << "; }\n";
  }
}

}  // namespace burnish::glsl::write
