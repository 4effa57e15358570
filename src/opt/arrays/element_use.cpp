#include "opt/arrays/element_use.h"

#include <algorithm>

namespace burnish::opt {
namespace {

using Path = ElementUse::Path;

bool overlap(Path a, Path b) {
  for (size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    if (a[i].most < b[i].least || b[i].most < a[i].least) return false;
  }
  return true;
}

bool contains(Path outer, Path inner) {
  if (outer.size() > inner.size()) return false;
  for (size_t i = 0; i < outer.size(); ++i) {
    if (inner[i].least < outer[i].least || inner[i].most > outer[i].most) return false;
  }
  return true;
}

}  // namespace

void ElementUse::addRead(Path path) {
  constexpr uint32_t kMostPaths = 64;
  if (std::ranges::any_of(reads_, [path](Path known) { return contains(known, path); })) return;
  if (reads_.size() < kMostPaths) {
    reads_.push(path);
    return;
  }
  // Past that, the last path widens, so that a question costs no more.
  const std::span<IndexRange> widened = arena_.copy(reads_.back().first(std::min(reads_.back().size(), path.size())));
  for (size_t i = 0; i < widened.size(); ++i) {
    widened[i] = {std::min(widened[i].least, path[i].least), std::max(widened[i].most, path[i].most)};
  }
  reads_.back() = widened;
}

bool ElementUse::isRead(Path path) const {
  return std::ranges::any_of(reads_, [path](Path known) { return overlap(known, path); });
}

uint32_t ElementUse::partsRead(uint32_t count) const {
  uint32_t end = 0;
  for (const Path path : reads_) end = std::max(end, path.empty() ? count : static_cast<uint32_t>(path[0].most) + 1);
  return end;
}

Path pathOf(Module& module, IndexRanges& ranges, ValueId pointer, ValueId position) {
  const Inst& chain = module[pointer];
  if (chain.op != Op::AccessChain) return {};
  const std::span<IndexRange> path = module.arena.filled<IndexRange>(chain.valueCount - 1U);
  TypeId type = pointeeOf(module, chain.value(0));
  for (uint32_t i = 0; i < path.size(); ++i) {
    path[i] = ranges.of(chain.value(i + 1), position, module.types.partCount(type));
    type = indexedType(module, type, chain.value(i + 1));
  }
  return path;
}

}  // namespace burnish::opt
