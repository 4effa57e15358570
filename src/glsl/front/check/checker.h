#pragma once

#include "glsl/front/check/subroutines.h"

namespace burnish::glsl::check {

// The checking of one source as a whole: its directives, and the rules that need all of it.
class Checker {
 public:
  // `folder` evaluates the constant expressions whose values are needed now.
  Checker(Interface& interface, Lowerer& folder);

  void apply(const Directive& directive);
  // Makes the checks that need the whole shader, and marks what `main` reaches.
  void finish(SourceRange end);
  void finishStage();

  Context cx;
  Subroutines subroutines{cx};
  bool waitsForLink = false;   // Then `finish` leaves what needs the stage's other units to `finishStage`.
  bool hasOtherUnits = false;  // Then `finish` leaves the subroutines' dispatchers to the link.

 private:
  SourceRange end_;
};

}  // namespace burnish::glsl::check
