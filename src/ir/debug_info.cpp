#include "ir/debug_info.h"

#include <algorithm>

#include "support/source_manager.h"

namespace burnish::ir {

ScopeId DebugInfo::functionOf(ScopeId scope) const {
  while (scopes[scope].outer != ScopeId::None) scope = scopes[scope].outer;
  return scope;
}

SourceLoc DebugInfo::aliasOf(SourceLoc loc, ScopeId scope, SourceLoc inlinedAt) {
  if (loc == SourceLoc::None) return loc;
  const uint32_t hash = mixHash(mixHash(mixHash(0, indexOf(loc)), indexOf(scope)), indexOf(inlinedAt));
  uint32_t& position = interned_.place(hash, [&](uint32_t known) {
    const Place& place = places_[known - 1];
    return place.loc == loc && place.scope == scope && place.inlinedAt == inlinedAt;
  });
  if (position == 0) {
    const SourceLoc alias = sources_.addExpansion(sources_.spellingLoc(loc), 0, loc, SourceLoc::None);
    requireOfInput(alias != SourceLoc::None, "the shader has too many places for debug information");
    position = places_.push({alias, loc, scope, inlinedAt}) + 1;
  }
  return places_[position - 1].alias;
}

SourceLoc DebugInfo::inlined(SourceLoc alias, SourceLoc call) {
  const Place* found = placeOf(alias);
  if (found == nullptr) return call;
  const Place place = *found;
  return aliasOf(place.loc, place.scope, place.inlinedAt == SourceLoc::None ? call : inlined(place.inlinedAt, call));
}

const DebugInfo::Place* DebugInfo::placeOf(SourceLoc alias) const {
  const Place* found = std::ranges::lower_bound(places_, alias, {}, &Place::alias);
  return found != places_.end() && found->alias == alias ? found : nullptr;
}

std::span<const DebugInfo::Binding> DebugInfo::bindingsOf(FunctionId function) const {
  return {std::ranges::lower_bound(bindings, function, {}, &Binding::function),
          std::ranges::upper_bound(bindings, function, {}, &Binding::function)};
}

}  // namespace burnish::ir
