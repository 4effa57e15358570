#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>

#include "ir/ids.h"
#include "support/id_table.h"
#include "support/list.h"
#include "support/source_location.h"

namespace burnish {
class SourceManager;
}

namespace burnish::ir {

enum class ScopeId : uint32_t { None = 0 };

// What a debugger needs to know of the source. It stands beside the instructions, so it cannot change the code.
// An instruction's scope and call stack lie behind its location, which passes copy as they do any other.
class DebugInfo {
 public:
  // A function, or a block inside one.
  struct Scope {
    ScopeId outer = ScopeId::None;  // None for a function.
    SourceLoc loc = SourceLoc::None;
    std::string_view name;
    std::span<const TypeId> signature;  // The result, then the parameters.
  };

  struct Place {
    SourceLoc alias;  // What instructions carry. To the SourceManager it is one more name for `loc`.
    SourceLoc loc;
    ScopeId scope;
    SourceLoc inlinedAt;  // The alias of the call, or None.
  };

  struct Local {
    ValueId value;       // A Variable or a FunctionParameter.
    uint32_t parameter;  // Its position from one, or zero.
    bool isAddress;
  };

  // One that is never assigned after its declaration, so that in optimized code a single value can stand for it.
  struct Variable {
    std::string_view name;
    SourceLoc loc;
    ScopeId scope;
    TypeId type;
    uint32_t parameter;
  };

  // What such a variable is, wherever the value is visible. Once it is lost, the value is None: the binding stays, so
  // that a later copy of the same call cannot speak for this one.
  struct Binding {
    FunctionId function;  // That holds the code now.
    SourceLoc call;       // As Place::inlinedAt.
    uint32_t variable;
    ValueId value;

    std::tuple<FunctionId, SourceLoc, uint32_t> key() const { return {function, call, variable}; }
  };

  DebugInfo(Arena& arena, SourceManager& sources)
      : scopes(arena), locals(arena), variables(arena), bindings(arena), sources_(sources), arena_(arena) {
    scopes.push({});
  }

  // While the source is read.
  void enterScope() { open_ = scopes.push({.outer = open_}); }
  void leaveScope() { open_ = scopes[open_].outer; }
  ScopeId openScope() const { return open_; }

  ScopeId functionOf(ScopeId scope) const;
  SourceLoc aliasOf(SourceLoc loc, ScopeId scope, SourceLoc inlinedAt = SourceLoc::None);
  // The alias of a callee's place in the copy that replaces `call`.
  SourceLoc inlined(SourceLoc alias, SourceLoc call);
  // Null for a location that is no alias. Valid until the next is made.
  const Place* placeOf(SourceLoc alias) const;
  uint32_t placeCount() const { return places_.size(); }
  uint32_t positionOf(const Place& place) const { return static_cast<uint32_t>(&place - places_.begin()); }
  std::span<const Binding> bindingsOf(FunctionId function) const;

  List<Scope, ScopeId> scopes;
  List<Local> locals;
  List<Variable> variables;
  List<Binding> bindings;    // By rising key.
  uint32_t sourceBound = 0;  // A global variable from this id on is of a pass's making.
  bool isOptimized = false;  // Stores may be late or gone, so memory need not hold what the source says.

 private:
  SourceManager& sources_;
  Arena& arena_;
  ScopeId open_ = ScopeId::None;
  List<Place> places_{arena_};          // By rising alias.
  IdTable<uint32_t> interned_{arena_};  // Positions from one.
};

}  // namespace burnish::ir
