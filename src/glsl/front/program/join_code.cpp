#include "glsl/front/program/join.h"

#include <algorithm>

#include "glsl/front/check/call_graph.h"
#include "glsl/front/operations/conversions.h"

namespace burnish::glsl {
namespace {

class CodeJoiner {
 public:
  explicit CodeJoiner(std::span<Unit* const> units) : units_(units) {}

  void run() {
    List<Symbol*> symbols(module_.arena);
    for (Unit* unit : units_) {
      for (Symbol* symbol : unit->checker.cx.scopes.visible()) {
        if (symbol != nullptr) symbols.push(symbol);
      }
    }
    std::ranges::stable_sort(symbols, {}, &Symbol::name);
    for (std::span<Symbol*> rest = symbols.span(); !rest.empty();) {
      const std::span<Symbol*> namesakes(rest.begin(),
                                         std::ranges::upper_bound(rest, rest[0]->name, {}, &Symbol::name));
      joinNamesakes(namesakes);
      rest = rest.subspan(namesakes.size());
    }
    for (Unit* unit : units_.subspan(1)) append(unit->checker.cx.shader);
    if (shader_.main != nullptr) shader_.main = &resolved(*shader_.main);
    for (Use& use : shader_.uses) use.target = &resolved(*use.target);
    for (Function* function : shader_.functions) function->visit = Definition::Visit::No;
    if (!context_.diagnostics.hasErrors()) reportRecursion(context_, shader_);
  }

 private:
  std::string_view text(const Symbol& symbol) const { return context_.names.text(symbol.name); }

  template <typename... Args>
  void reportConflict(const Symbol& symbol, const Symbol& other, const char* pattern, Args... args) {
    context_.diagnostics.error(symbol.where, pattern, text(symbol), args...);
    context_.diagnostics.note(other.where, "the other declaration is here");
  }

  void joinNamesakes(std::span<Symbol* const> namesakes) {
    variables_.clear();
    functions_.clear();
    const Symbol* external = nullptr;
    for (Symbol* symbol : namesakes) {
      if (symbol->kind == SymbolKind::External) external = symbol;
      if (symbol->kind == SymbolKind::Variable) variables_.push(&symbol->as<Variable>());
      if (symbol->kind != SymbolKind::Function) continue;
      for (Function* each = &symbol->as<Function>(); each != nullptr; each = each->nextOverload) functions_.push(each);
    }
    if (external != nullptr && !variables_.empty()) {
      reportConflict(*variables_[0], *external, "'{}' has another storage qualifier in another source");
    }
    if (variables_.size() > 1) joinVariables();
    if (namesakes.size() > 1) joinFunctions();
  }

  // The one with an initializer stands for all.
  void joinVariables() {
    const auto initialized = std::ranges::find_if(variables_, [](Variable* each) { return each->initializer; });
    Variable& kept = initialized != variables_.end() ? **initialized : *variables_[0];
    for (Variable* other : variables_) {
      if (other == &kept || !joinTypes(kept, *other)) continue;
      if (kept.qualifiers.isConst() != other->qualifiers.isConst()) {
        reportConflict(*other, kept, "'{}' is 'const' in only some of the sources");
      } else if (other->initializer != nullptr) {
        compareInitializers(kept, *other);
      }
      if (other->isConstant) continue;
      kept.isAssigned = kept.isAssigned || other->isAssigned;
      kept.qualifiers.bits |= other->qualifiers.bits;
      other->sameAs = &kept;
      // A unit that does not see the initializer has noted no use of it.
      if (kept.isSetInMain) kept.isShared = true;
    }
  }

  bool joinTypes(Variable& kept, const Variable& other) {
    const TypeId type = commonType(module_.types, kept.type, other.type);
    if (type == TypeId::None) {
      reportConflict(other, kept, "'{}' is a '{}' here, which differs from the '{}' of another source",
                     typeText(module_, other.type), typeText(module_, kept.type));
      return false;
    }
    kept.type = type;
    kept.indexBound = std::max(kept.indexBound, other.indexBound);
    const uint32_t count = module_.types.partCount(type);
    if (isArray(module_.types, type) && count != 0 && kept.indexBound > count) {
      reportConflict(other, kept, "'{}' has {} elements, but is indexed with {}", count, kept.indexBound - 1);
    }
    return true;
  }

  void compareInitializers(const Variable& kept, const Variable& other) {
    Lowerer& folder = units_[0]->lowerer;
    if (kept.isSetInMain || other.isSetInMain) {
      reportConflict(other, kept, "'{}' has several initializers, so all must be constant");
    } else if (folder.fold(*kept.initializer) != folder.fold(*other.initializer)) {
      reportConflict(other, kept, "'{}' is initialized to another value in another source");
    }
  }

  // Orders by the types of the parameters.
  bool precedes(const Function& a, const Function& b) const {
    const auto typeOf = [this](const Variable* parameter) { return withoutFormat(module_.types, parameter->type); };
    return std::ranges::lexicographical_compare(a.parameters, b.parameters, {}, typeOf, typeOf);
  }

  static bool passAlike(const Function& a, const Function& b) {
    return std::ranges::equal(a.parameters, b.parameters,
                              [](const Variable* x, const Variable* y) { return x->passesLike(*y); });
  }

  void joinFunctions() {
    const auto order = [this](const Function* a, const Function* b) { return precedes(*a, *b); };
    std::ranges::stable_sort(functions_, order);
    for (std::span<Function*> rest = functions_.span(); !rest.empty();) {
      const std::span<Function*> alike(rest.begin(), std::ranges::upper_bound(rest, rest[0], order));
      const auto definition = std::ranges::find_if(alike, &Function::isDefined);
      if (definition != alike.end()) joinDeclarations(**definition, alike);
      rest = rest.subspan(alike.size());
    }
  }

  void joinDeclarations(Function& definition, std::span<Function* const> declarations) {
    for (Function* other : declarations) {
      if (other == &definition) continue;
      other->sameAs = &definition;
      if (other->isDefined) {
        reportConflict(*other, definition, "'{}' is defined in two sources");
      } else if (other->returnType != definition.returnType || !passAlike(definition, *other)) {
        reportConflict(*other, definition, "'{}' has another return type, or 'in' and 'out', where it is defined");
      }
    }
  }

  void append(const Shader& other) {
    const uint32_t base = shader_.uses.size();
    const auto shift = [base](Definition* definition) {
      definition->firstUse += base;
      definition->endUse += base;
    };
    std::ranges::for_each(other.functions, shift);
    std::ranges::for_each(other.initialized, shift);
    shader_.uses.append(other.uses.span());
    shader_.functions.append(other.functions.span());
    shader_.initialized.append(other.initialized.span());
    if (shader_.main == nullptr) shader_.main = other.main;
    if (shader_.position == nullptr) shader_.position = other.position;
  }

  std::span<Unit* const> units_;
  const FrontContext& context_ = units_[0]->interface;
  Module& module_ = context_.module;
  Shader& shader_ = units_[0]->checker.cx.shader;
  List<Variable*> variables_{module_.arena};  // Of the name at hand.
  List<Function*> functions_{module_.arena};
};

}  // namespace

void joinCode(std::span<Unit* const> units) {
  CodeJoiner(units).run();
}

}  // namespace burnish::glsl
