#include "ir/cursor.h"

#include "ir/queries.h"
#include "ir/walk.h"

namespace burnish::ir {

Cursor Cursor::beforeTerminator(Module& module, ValueId terminator) {
  const ValueId moved = module.add(Op::Removed, TypeId::Void);
  module[moved] = module[terminator];
  module[terminator] = {.next = moved, .loc = module[moved].loc};
  return {module, terminator};
}

ValueId Cursor::variable(TypeId type, Flags flags) {
  return add(Op::Variable, module_->types.pointer(spv::StorageClass::Function, type), {}, {}, flags);
}

ValueId Cursor::accessChain(Values values) {
  if (values.size() == 1) return values[0];
  const TypeId part = typeAtIndices(*module_, pointeeOf(*module_, values[0]), values.subspan(1));
  return add(Op::AccessChain, module_->types.pointer(storageOf(*module_, values[0]), part), values);
}

ValueId Cursor::load(ValueId pointer, Flags flags) {
  return add(Op::Load, pointeeOf(*module_, pointer), {pointer}, {}, flags);
}

void Cursor::store(ValueId pointer, ValueId value) {
  add(Op::Store, TypeId::Void, {pointer, value});
}

ValueId Cursor::exit(ValueId target, uint32_t edge) {
  const ValueId id = add(Op::Exit, TypeId::Void, {}, {edge});
  (*module_)[id].setTarget(target);
  return id;
}

Cursor Cursor::inNewRegion(ValueId owner) const {
  return {*module_, addRegion(*module_, owner, ValueId::None), loc};
}

void Cursor::moveHere(const Cursor& from, ValueId last) {
  Module& module = *module_;
  const ValueId first = std::exchange(module[from.previous_].next, module[last].next);
  module[last].next = std::exchange(module[previous_].next, first);
  previous_ = last;
}

void Cursor::wrapRest(ValueId construct) {
  addRegion(*module_, construct, split());
  insert(construct);
}

void Cursor::unwrap() {
  const Inst& construct = (*module_)[next()];
  for (const ValueId region : regionsOf(*module_, construct)) {
    join((*module_)[region].next);
    while (!traitsOf((*module_)[next()].op).terminator) advance();
  }
  join(construct.next);
}

ValueId addRegion(Module& module, ValueId owner, ValueId first, Values cases, Flags flags) {
  const ValueId region = module.add(Op::Region, TypeId::Void, cases, {}, flags);
  module[region].next = first;
  module[owner].setFollowingRegion(region);
  return region;
}

}  // namespace burnish::ir
