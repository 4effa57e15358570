#pragma once

#include "support/text_buffer.h"
#include "text/plan.h"
#include "text/spellings.h"

namespace burnish::text {

// How a language writes types, constants and declarations, and what it has named outside functions.
class Declarations {
 public:
  // Empty for a block whose members are named without it.
  virtual std::string_view nameOf(ValueId global) const = 0;
  virtual std::string_view memberName(TypeId structure, uint32_t index) = 0;

  // As a constructor spells it.
  virtual void writeType(TextBuffer& out, TypeId type) = 0;
  // Returns whether it starts with a minus sign.
  virtual bool writeConstant(TextBuffer& out, ValueId constant) = 0;
  // All that comes before the `=` or `;` of its declaration.
  virtual void writeLocal(TextBuffer& out, const Local& local) = 0;
  // All that comes before the body. It claims the names of the parameters, and notes them in `parameters`.
  virtual void writeSignature(TextBuffer& out, const ir::Function& function, std::string_view name,
                              Spellings& parameters) = 0;

 protected:
  ~Declarations() = default;
};

}  // namespace burnish::text
