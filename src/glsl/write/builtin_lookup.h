#pragma once

#include "glsl/language/function_table.h"
#include "glsl/write/dialect.h"

namespace burnish::glsl::write {

// Finds the built-in function that an operation came from, in the front end's table.
class BuiltInLookup {
 public:
  static constexpr uint32_t kMostArguments = 4;

  struct Call {
    bool operator==(const Call&) const = default;
    void add(TypeId type) { arguments[count++] = type; }

    Op op = Op::None;
    TypeId result = TypeId::Void;
    uint32_t detail = 0;  // As FunctionRow's.
    uint32_t count = 0;
    TypeId arguments[kMostArguments] = {};
  };

  struct Found {
    std::string_view name;  // Empty if GLSL has none.
    Call signature;         // Its integers may differ in signedness from the call's.
    Availability availability;
    bool isAvailable = false;
  };

  BuiltInLookup(Module& module, OutputDialect& dialect)
      : module_(module), dialect_(dialect), known_(module.arena), table_(module.arena) {}

  // Prefers one that needs no further extension.
  const Found& find(const Call& call);
  std::span<const FunctionRow* const> rowsOf(Op op) { return functionRowsOf(module_.arena, op); }
  // Of these, one with this form, and that the dialect has if there is a choice. Null if there is none.
  const FunctionRow* findRow(Op op, Form form);

 private:
  struct Known {
    Call call;
    Found found;
  };

  Found search(const Call& call);
  bool fits(const FunctionRow& row, const Call& call, Scalar scalar, Call& signature);

  Module& module_;
  OutputDialect& dialect_;
  List<Known*> known_;
  IdTable<uint32_t> table_;
};

}  // namespace burnish::glsl::write
