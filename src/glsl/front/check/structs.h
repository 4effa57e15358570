#pragma once

#include "glsl/front/declare/qualifiers.h"
#include "support/id_table.h"
#include "support/source_table.h"

namespace burnish::glsl::check {

// The members of the structs that the shader can name, and how deep each struct nests.
class Structs {
 public:
  struct Field {
    TypeId owner;
    NameId name;
    uint32_t index;
    Precision precision;
    uint32_t qualifiers = 0;  // Bits of Qualifier.
  };

  Structs(Arena& arena, const ir::Types& types, const Interner& names)
      : types_(types), fields_(arena), table_(arena), facts_(arena, names) {}

  // Its fields must be the next that are added.
  void add(TypeId type, uint32_t nesting) { facts_[type] = {static_cast<uint16_t>(nesting), false, fields_.size()}; }

  void addField(const Field& field) {
    fields_.push(field);
    slotOf(field.owner, field.name) = &fields_.back();  // It stays readable when the list moves.
    if ((field.qualifiers & Qualifier::Precise) != 0) facts_[field.owner].hasPreciseMember = true;
  }

  const Field* find(TypeId owner, NameId name) { return slotOf(owner, name); }

  std::span<const Field> fieldsIfAnyIsPrecise(TypeId type) const {
    const Facts facts = facts_.get(type);
    return facts.hasPreciseMember ? fields_.span(facts.firstField).first(types_.partCount(type))
                                  : std::span<const Field>();
  }

  // Of structs and arrays.
  uint32_t nestingOf(TypeId type) const {
    uint32_t nesting = 0;
    for (; isArray(types_, type); type = types_[type].element) ++nesting;
    return isInTable(type) ? nesting + facts_.get(type).nesting : nesting;
  }

 private:
  struct Facts {
    uint16_t nesting = 0;
    bool hasPreciseMember = false;
    uint32_t firstField = 0;
  };

  const Field*& slotOf(TypeId owner, NameId name) {
    return table_.place(mixHash(indexOf(owner) << 16, indexOf(name)),
                        [&](const Field* field) { return field->owner == owner && field->name == name; });
  }

  const ir::Types& types_;
  List<Field> fields_;
  IdTable<const Field*> table_;
  SourceTable<TypeId, Facts> facts_;
};

}  // namespace burnish::glsl::check
