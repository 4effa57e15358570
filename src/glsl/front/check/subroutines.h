#pragma once

#include "glsl/front/check/context.h"

namespace burnish::glsl::check {

// Each subroutine type has a dispatcher: a function that takes the uniform's value first, and calls the chosen one.
class Subroutines {
 public:
  explicit Subroutines(Context& cx) : cx_(cx) {}

  void declareType(const Declaration& result, Parameters parameters);
  Function* declare(Declaration result, Parameters parameters, std::span<const uint32_t> types);
  Expr* call(const Token& name, Arguments selectorAndArguments);
  std::span<Function* const> all() const { return subroutines_.span(); }
  // `ofStage` has the subroutines of every unit, in order.
  void defineDispatchers(std::span<Function* const> ofStage);

 private:
  Context& cx_;
  List<Function*> dispatchers_{cx_.arena};  // By subroutine type; null for one of another unit.
  List<Function*> subroutines_{cx_.arena};
};

bool isSubroutineUniform(const Context& cx, NameId name);

}  // namespace burnish::glsl::check
