#include "glsl/front/program/program.h"

#include <algorithm>

#include "glsl/front/program/join.h"
#include "glsl/front/program/unit.h"
#include "ir/opengl.h"
#include "ir/queries.h"

namespace burnish::glsl {
namespace {

// The unit of the highest version comes first: it takes in the others, and speaks for the stage.
std::span<Unit*> parseUnits(const TextContext& context, const StageSources& stage) {
  List<Unit*> units(context.arena);
  uint32_t storageOnlyScalars = ~0U;
  auto* earlier = new (context.arena.allocate<EarlierUnits>(1)) EarlierUnits(*stage.module);
  for (const Preprocessed& source : stage.sources) {
    if (!units.empty()) earlier->update();
    Unit* unit = new (context.arena.allocate<Unit>(1)) Unit(context, source, stage.options, *stage.module, *earlier);
    unit->language.isUnit = false;
    unit->checker.waitsForLink = true;
    unit->checker.hasOtherUnits = stage.sources.size() > 1;
    unit->parse();
    storageOnlyScalars &= stage.module->storageOnlyScalars;
    units.push(unit);
  }
  stage.module->storageOnlyScalars = storageOnlyScalars;
  if (units.size() > 1 && !context.diagnostics.hasErrors()) {
    List<Function*> subroutines(context.arena);
    for (const Unit* unit : units) subroutines.append(unit->checker.subroutines.all());
    for (Unit* unit : units) unit->checker.subroutines.defineDispatchers(subroutines.span());
  }
  const auto newest = std::ranges::max_element(units, {}, [](Unit* unit) { return unit->source.version.number; });
  std::rotate(units.begin(), newest, newest + 1);
  return units.span();
}

void joinUnits(const TextContext& context, std::span<Unit* const> units) {
  Unit& first = *units[0];
  for (Unit* other : units.subspan(1)) {
    if (other->language.isEs() == first.language.isEs()) continue;
    context.diagnostics.error(other->versionLoc(), "GLSL ES cannot be linked with desktop GLSL");
    context.diagnostics.note(first.versionLoc(), "the other source is here");
    return;
  }
  joinInterfaces(units);
  joinCode(units);
}

// A unit from before the profiles may use built-in variables that the core profile of the stage's version lacks.
void chooseProfile(Module& module, std::span<Unit* const> units) {
  const auto isOld = [](const Unit* unit) { return !unit->source.version.atLeast(140, 100); };
  if (module.openGl == nullptr || module.languageVersion < 150 || std::ranges::none_of(units, isOld)) return;
  for (const ir::gl::Declared& declared : module.openGl->declared) {
    const ir::Symbol& symbol = module.symbolOf(declared.global);
    const uint32_t builtIn = decorationOr(symbol.decorations, Decoration::BuiltIn, 0);
    if (builtIn < ir::gl::kFirstOwnNumber || symbol.name == "gl_DepthRange") continue;
    const bool isColor = symbol.name == "gl_FragColor" || symbol.name == "gl_FragData";
    module.openGl->isCompatibility |= !isColor || module.languageVersion >= 420;
  }
}

}  // namespace

bool translateProgram(const TextContext& context, std::span<const StageSources> stages) {
  const Diagnostics& diagnostics = context.diagnostics;
  List<std::span<Unit*>> unitsByStage(context.arena);
  for (const StageSources& stage : stages) unitsByStage.push(parseUnits(context, stage));
  if (diagnostics.hasErrors()) return false;

  List<Interface*> interfaces(context.arena);
  for (const std::span<Unit*> units : unitsByStage) {
    if (units.size() > 1) joinUnits(context, units);
    interfaces.push(&units[0]->interface);
  }
  if (diagnostics.hasErrors()) return false;
  numberTogether(interfaces.span());

  for (const std::span<Unit*> units : unitsByStage) {
    Unit& first = *units[0];
    first.checker.finishStage();
    if (diagnostics.hasErrors()) return false;
    defineGlobals(first.interface);
    for (Unit* other : units.subspan(1)) followAbsorber(other->interface);
    chooseProfile(first.interface.module, units);
    first.lowerer.lower(first.checker.cx.shader);
  }
  return !diagnostics.hasErrors();
}

}  // namespace burnish::glsl
