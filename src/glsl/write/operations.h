#pragma once

#include "glsl/write/builtin_lookup.h"
#include "glsl/write/declarations.h"
#include "glsl/write/sample_operands.h"
#include "text/expression_printer.h"

namespace burnish::glsl::write {

// Writes the operations that GLSL spells in its own way, most of them as built-in functions.
class Operations final : public text::ExpressionPrinter {
 public:
  Operations(Module& module, OutputDialect& dialect, Namer& names, Declarations& declarations,
             const Precisions& precisions, const text::Plan& plan, TextBuffer& out)
      : ExpressionPrinter(module, dialect, declarations, plan, out),
        dialect_(dialect),
        names_(names),
        declarations_(declarations),
        precisions_(precisions) {}

 private:
  // operations.cpp
  Binding writeOwnOperation(ValueId id) override;
  void checkIndex(TypeId type, ValueId chain) override;
  Binding writeReduction(const Inst& inst);

  // calls.cpp
  Binding writeBuiltIn(ValueId id);
  Binding writeFound(const Inst& inst, Op op, uint32_t detail, ir::Values arguments, uint32_t pair = 0);
  Binding writeBarrier(const Inst& inst);
  Binding writeAtomic(const Inst& inst);
  // Refuses the name of a built-in function if a global has taken it.
  std::string_view unhidden(std::string_view name);
  [[noreturn]] void refuseOperation(Op op);

  // images.cpp
  Binding writeImageFunction(ValueId id);
  Binding writeSample(ValueId id, SampleKind kind);
  std::string_view sampleName(const Inst& inst, SampleKind kind, uint32_t mask);
  std::string_view legacyName(std::string_view family, const ir::ImageShape& shape, std::string_view rest);
  // These write nothing for None, and else a comma first. GLSL's coordinates, levels and offsets are signed.
  void addArgument(ValueId value);
  void addSigned(ValueId value);

  OutputDialect& dialect_;
  Namer& names_;
  Declarations& declarations_;
  const Precisions& precisions_;
  BuiltInLookup builtIns_{module_, dialect_};
  TextBuffer scratch_{module_.arena};
  std::string_view legacyStem_;  // Of the last legacyName, which the next is likely to repeat.
  std::string_view legacyName_;
};

}  // namespace burnish::glsl::write
