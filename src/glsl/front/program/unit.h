#pragma once

#include "glsl/front/check/checker.h"
#include "glsl/front/declare/globals.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/program/frontend.h"

namespace burnish::glsl {

// One source on its way into a module, which the other sources of its stage share. `earlier` must outlive it.
struct Unit {
  Unit(const TextContext& textToUse, const Preprocessed& sourceToUse, const FrontendOptions& options, Module& module,
       EarlierUnits& earlier);

  // Returns false if the source was not worth reading.
  bool parse();

  // The #version line, or else the first token.
  SourceLoc versionLoc() const {
    return source.versionLoc != SourceLoc::None ? source.versionLoc : source.tokens[0].loc;
  }

  const TextContext& text;
  const Preprocessed& source;
  Language language;
  Interface interface;
  InterfaceLookup lookup{interface};
  Lowerer lowerer;
  check::Checker checker;
};

}  // namespace burnish::glsl
