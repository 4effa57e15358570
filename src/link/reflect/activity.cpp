// Which members and array elements the code can reach.

#include "link/reflect/activity.h"

#include <algorithm>

namespace burnish::link::reflect {
namespace {

using Path = opt::ElementUse::Path;

Path concatenate(Arena& arena, Path first, Path second) {
  if (first.empty()) return second;
  const std::span<opt::IndexRange> path = arena.filled<opt::IndexRange>(first.size() + second.size());
  std::ranges::copy(second, std::ranges::copy(first, path.begin()).out);
  return path;
}

// Calls visit(id, position). IndexRanges tells from an id whether it comes after a loop's test. Passes have moved code
// since it was numbered, so each instruction gets a position that is below the ids of all that follow it.
template <typename Visit>
void forEachWithPosition(const Module& module, ValueId body, const Visit& visit) {
  List<ValueId> code(module.arena);
  forEachInstruction(module, body, [&](ValueId id, const Inst&) { code.push(id); });
  const std::span<ValueId> positions = module.arena.copy(code.span());
  for (size_t i = positions.size(); i-- > 1;) {
    positions[i - 1] = std::min(positions[i - 1], ValueId{std::max(indexOf(positions[i]), 1U) - 1});
  }
  for (uint32_t i = 0; i < code.size(); ++i) visit(code[i], positions[i]);
}

uint32_t saturated(uint64_t element) {
  return static_cast<uint32_t>(std::min<uint64_t>(element, kAbsent));
}

// Adds the elements that `path` selects within the row `row` of the dimensions before these.
void addElements(List<Range>& ranges, std::span<const Dimension> dimensions, Path path, uint64_t row) {
  constexpr uint32_t kMostRanges = 1 << 16;
  const Dimension& outer = dimensions[0];
  const bool isOpen = outer.length == 0 || outer.isSpecialized;
  const int64_t end = isOpen ? INT32_MAX : outer.length - 1;
  const opt::IndexRange picked = path.empty() ? opt::IndexRange{0, end} : path[0];
  uint64_t rowLength = 1;
  bool takesWholeRows = true;
  for (size_t i = 1; i < dimensions.size(); ++i) {
    rowLength = saturated(rowLength * dimensions[i].length);
    takesWholeRows &= i >= path.size() || (path[i].least == 0 && path[i].most + 1 >= dimensions[i].length);
  }
  const uint64_t first = saturated(row * outer.length + picked.least);
  const uint64_t last = saturated(row * outer.length + picked.most);
  if (takesWholeRows || ranges.size() + (last - first) > kMostRanges) {
    const bool isEndless = isOpen && picked.most == end;
    ranges.push({saturated(first * rowLength), isEndless ? kAbsent : saturated((last + 1) * rowLength - 1)});
    return;
  }
  for (uint64_t each = first; each <= last; ++each) addElements(ranges, dimensions.subspan(1), path.subspan(1), each);
}

// Sorted, and with no two that touch.
std::span<Range> normalized(List<Range>& ranges) {
  std::ranges::sort(ranges, {}, &Range::first);
  uint32_t kept = 0;
  for (const Range range : ranges) {
    if (kept > 0 && range.first <= uint64_t{ranges[kept - 1].last} + 1) {
      ranges[kept - 1].last = std::max(ranges[kept - 1].last, range.last);
    } else {
      ranges[kept++] = range;
    }
  }
  return ranges.span().first(kept);
}

std::span<Range> activeElements(Arena& arena, std::span<const Dimension> dimensions, std::span<const Path> paths) {
  List<Range> ranges(arena);
  if (std::ranges::any_of(dimensions.subspan(1), &Dimension::isSpecialized)) {
    ranges.push({0, kAbsent});
  } else {
    for (const Path path : paths) addElements(ranges, dimensions, path, 0);
  }
  return normalized(ranges);
}

}  // namespace

std::span<const Access> findAccesses(Module& module) {
  opt::Survey survey(module, opt::Level::None);
  opt::IndexRanges ranges(module, survey);
  ValueMap<Path> paths(module);
  List<Access> accesses(module.arena);
  const auto note = [&](ValueId id, ValueId position) {
    const Inst& inst = module[id];
    for (const ValueId operand : inst.values()) {
      const ValueId root = rootOf(module, operand);
      if (module[root].op != Op::Variable || !module[root].has(Flags::ModuleLevel)) continue;
      const Path path = paths.get(operand);
      if (inst.op == Op::AccessChain) {
        paths[id] = concatenate(module.arena, path, opt::pathOf(module, ranges, id, position));
      } else if (inst.op == Op::ArrayLength) {
        const auto* member = module.arena.make<opt::IndexRange>(inst.literal(0), inst.literal(0));
        accesses.push({root, concatenate(module.arena, path, {member, 1})});
      } else {
        accesses.push({root, path});
      }
    }
  };
  for (const FunctionId function : survey.functions())
    forEachWithPosition(module, module.functions[function].body, note);
  std::ranges::stable_sort(accesses, {}, &Access::variable);
  return accesses.span();
}

void markActive(Arena& arena, Variable& variable, Stage stage, std::span<const Path> paths) {
  if (paths.empty()) return;
  variable.users |= 1U << indexOf(stage);
  if (!variable.dimensions.empty()) variable.active = activeElements(arena, variable.dimensions, paths);
  if (variable.members.empty()) return;

  const size_t depth = variable.dimensions.size();
  if (std::ranges::any_of(paths, [depth](Path path) { return path.size() <= depth; })) {
    const Path whole;
    for (Variable& member : variable.members) markActive(arena, member, stage, {&whole, 1});
    return;
  }
  const auto memberOf = [depth](Path path) { return path[depth].least; };
  std::span<Path> rest = arena.copy(paths);
  std::ranges::sort(rest, {}, memberOf);
  while (!rest.empty()) {
    const int64_t member = memberOf(rest[0]);
    const std::span<Path> inner(rest.begin(), std::ranges::upper_bound(rest, member, {}, memberOf));
    for (Path& path : inner) path = path.subspan(depth + 1);
    markActive(arena, variable.members[member], stage, inner);
    rest = rest.subspan(inner.size());
  }
}

void addActivity(Arena& arena, Variable& variable, const Variable& other) {
  variable.users |= other.users;
  if (!other.active.empty()) {
    List<Range> ranges(arena);
    ranges.append(variable.active);
    ranges.append(other.active);
    variable.active = normalized(ranges);
  }
  for (size_t i = 0; i < variable.members.size(); ++i) addActivity(arena, variable.members[i], other.members[i]);
}

}  // namespace burnish::link::reflect
