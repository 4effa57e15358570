// Which global variables the text declares, and in which order.
#include <tuple>

#include "glsl/write/passes.h"
#include "ir/opengl.h"

namespace burnish::glsl::write {
namespace {

// A shader that names it anywhere runs once a sample.
bool asksForSamples(const Module& module, ValueId root) {
  const ir::Decorations decorations = module.symbolOf(root).decorations;
  return hasBuiltIn(decorations, BuiltIn::SampleId) || hasBuiltIn(decorations, BuiltIn::SamplePosition);
}

}  // namespace

std::span<const ValueId> inDeclaredOrder(Module& module, legalize::UsedGlobals& used,
                                         const legalize::Origins& origins) {
  for (const ValueId root : module.roots) {
    if (used.ranks[root] == 0 && asksForSamples(module, root)) {
      ir::Cursor(module, module.functions[module.entry.function].body, SourceLoc::None).load(root, Flags::Volatile);
    }
    used.note(root);
  }
  if (module.openGl != nullptr) {
    for (const ValueId global : used.list) used.ranks[global] = UINT32_MAX;
    uint32_t rank = 0;
    for (const ir::gl::Declared& declared : module.openGl->declared) used.ranks[declared.global] = ++rank;
    std::ranges::sort(used.list, {}, [&](ValueId id) { return uint64_t{used.ranks[id]} << 32 | indexOf(id); });
    return used.list.span();
  }
  // The resources that passes have made stand together, in the order of their first uses.
  auto firstMade = static_cast<ValueId>(module.bound());
  for (const ValueId global : used.list) {
    if (origins.get(global) != nullptr) firstMade = std::min(firstMade, global);
  }
  std::ranges::sort(used.list, {}, [&](ValueId id) {
    const StorageClass storage = storageOf(module, id);
    const uint32_t group = storage == StorageClass::Input ? 1 : storage == StorageClass::Output ? 2 : 0;
    const uint32_t location = decorationOr(module.symbolOf(id).decorations, Decoration::Location, 0);
    return std::tuple(group, location, origins.get(id) != nullptr ? firstMade : id, used.ranks[id]);
  });
  return used.list.span();
}

}  // namespace burnish::glsl::write
