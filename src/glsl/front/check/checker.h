#pragma once

#include "glsl/front/check/subroutines.h"
#include "glsl/preprocess/preprocess.h"

namespace burnish::glsl::check {

// The checking of one source as a whole: its directives, and the rules that need all of it.
class Checker {
 public:
  // `folder` evaluates the constant expressions whose values are needed now.
  Checker(Interface& interface, Lowerer& folder);

  Shader& shader() { return cx.shader; }
  const Scopes& scopes() const { return cx.scopes; }

  void apply(const Directive& directive);
  // Makes the checks that need the whole shader, and marks what `main` reaches.
  void finish(SourceRange end);
  // Makes `finish` leave out what needs the stage's other units too, which is then for `finishStage`.
  void waitForLink() { waitsForLink_ = true; }
  void finishStage();

  Context cx;
  Subroutines subroutines{cx};
  bool hasOtherUnits = false;  // Then `finish` leaves the subroutines' dispatchers to the link.

 private:
  SourceRange end_;
  bool waitsForLink_ = false;
};

}  // namespace burnish::glsl::check
