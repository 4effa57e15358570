#include "glsl/write/print.h"

#include "glsl/write/operations.h"
#include "text/minify.h"
#include "text/statement_printer.h"

namespace burnish::glsl::write {

std::string_view print(Module& module, OutputDialect& dialect, Namer& names, Declarations& declarations,
                       const Precisions& precisions, std::span<const FunctionId> functions) {
  constexpr size_t kTypicalBytes = 2048;
  TextBuffer code(module.arena);
  code.reserve(kTypicalBytes);
  text::Plan plan(module, dialect, precisions.holdings());
  Operations operations(module, dialect, names, declarations, precisions, plan, code);
  text::StatementPrinter statements(module, dialect, names, declarations, plan, operations, code);
  for (const FunctionId function : functions) statements.write(function);

  // Only now is it known which extensions and structs the code needs.
  TextBuffer whole(module.arena);
  whole.reserve(code.size() + kTypicalBytes);
  dialect.writeDirectives(whole);
  const uint32_t directives = whole.size();
  declarations.finish(whole);
  whole << code.from();
  return dialect.minifies ? text::withoutSpaces(module.arena, whole.text(), directives) : whole.text();
}

}  // namespace burnish::glsl::write
