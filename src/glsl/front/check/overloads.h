#pragma once

#include <span>

#include "glsl/front/lower/tree.h"
#include "support/id_table.h"
#include "support/source_table.h"

namespace burnish::glsl::check {

// Finds among the shader's functions of one name, without looking at each. `first` is the one that the name stands for;
// a name that has only that one is in no table.
class Overloads {
 public:
  using Types = std::span<const TypeId>;

  Overloads(Arena& arena, ir::Types& types, const Interner& names)
      : types_(types), exact_(arena), similar_(arena), last_(arena, names), scratch_(arena) {}

  // `function` must have its parameters.
  void add(Function& first, Function& function);
  // The one whose parameters have these types, whatever their image formats. Null if there is none.
  Function* find(Function& first, Types parameters);
  // The start of a list, linked by `nextSimilar`, that holds all whose parameters these arguments might convert to.
  Function* candidates(Function& first, Types arguments);
  // Of arguments or parameters. Valid until the next call.
  Types typesOf(const auto& items) {
    scratch_.clear();
    TypeId* type = scratch_.extend(items.size());
    for (const auto* item : items) *type++ = item->type;
    return scratch_.span();
  }

 private:
  enum class Match : uint8_t { Exact, Similar };

  TypeId keyOf(TypeId type, Match match) const;
  bool matches(const Function& function, Types types, Match match) const;
  Function*& slotOf(NameId name, Types types, Match match);
  void enter(Function& function);

  ir::Types& types_;
  IdTable<Function*> exact_;
  IdTable<Function*> similar_;
  SourceTable<NameId, Function*> last_;
  List<TypeId> scratch_;
};

}  // namespace burnish::glsl::check
