// Subroutines. Each type has a function of its own that takes the uniform's value first, and calls the chosen one.

#include "glsl/front/check/checker.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"

namespace burnish::glsl {

using ir::TypeId;

namespace {

constexpr uint32_t kMostSubroutines = 256;

bool hasSignature(const Function& dispatcher, TypeId result, std::span<Variable* const> parameters) {
  const auto areAlike = [](const Variable* a, const Variable* b) { return a->type == b->type && a->passesLike(*b); };
  return dispatcher.returnType == result &&
         std::equal(parameters.begin(), parameters.end(), dispatcher.parameters.begin() + 1,
                    dispatcher.parameters.end(), areAlike);
}

}  // namespace

std::optional<uint32_t> Checker::findSubroutineType(const Token& name) {
  const Symbol* symbol = scopes_.find(name.name());
  if (symbol && symbol->kind == SymbolKind::Subroutine) return symbol->as<SubroutineType>().position;
  diagnostics_.error(name.range(), "'{}' is not a subroutine type", text(name.name()));
  return std::nullopt;
}

void Checker::declareSubroutineType(const Declaration& result, std::span<Variable* const> parameters) {
  if (!fits(result.qualifiers, {}) || result.qualifiers.storage != Storage::None) {
    diagnostics_.error(result.where, "a subroutine type takes no other qualifier");
  }
  if (isOpaque(types_, result.type) || lacksSize(types_, result.type)) {
    diagnostics_.error(result.where, "a function cannot return '{}'", text(result.type));
  }
  auto* symbol = makeSymbol<SubroutineType>(SymbolKind::Subroutine, result.name, result.where);
  // Another unit may have the type already.
  List<std::string_view>& known = module_.openGl->subroutineTypes;
  symbol->position = static_cast<uint32_t>(std::ranges::find(known, text(result.name)) - known.begin());
  if (!enter(*symbol)) return;
  if (symbol->position == kMostSubroutines) {
    diagnostics_.fatal(result.where, "a stage can have at most {} subroutine types", kMostSubroutines);
  }
  auto* dispatcher = makeSymbol<Function>(SymbolKind::Function, result.name, result.where);
  dispatcher->returnType = result.type;
  dispatcher->parameters = arena_.filled<Variable*>(parameters.size() + 1);
  dispatcher->parameters[0] = makeVariable({.where = result.where, .type = TypeId::Int});
  std::copy(parameters.begin(), parameters.end(), dispatcher->parameters.begin() + 1);
  for (Variable* parameter : dispatcher->parameters) parameter->scope = 1;
  if (symbol->position == known.size()) known.push(text(result.name));
  dispatchers_.resize(known.size());
  dispatchers_[symbol->position] = dispatcher;
  shader_.functions.push(dispatcher);
}

Function* Checker::declareSubroutine(Declaration result, std::span<Variable* const> parameters,
                                     std::span<const uint32_t> types) {
  const Layout& layout = layoutOf(result.qualifiers);
  const uint32_t index = layout.valueOr(LayoutId::Index, ir::gl::Subroutine::kNoIndex);
  allowOnly(interfaceContext_, result.qualifiers, {~0U, layoutMask(LayoutId::Index)}, "a subroutine", result.where);
  if (layout.has(LayoutId::Index)) {
    language_.require(since(430, kNever, Extension::ARB_explicit_uniform_location), result.where,
                      "a subroutine's index");
    if (index >= kMostSubroutines) {
      diagnostics_.error(result.where, "a subroutine's index is below {}", kMostSubroutines);
    }
  }
  result.qualifiers.layout = nullptr;
  Function* function = declareFunction(result, parameters, true);
  for (const uint32_t type : types) {
    if (hasSignature(*dispatchers_[type], result.type, parameters)) continue;
    diagnostics_.error(result.where, "'{}' does not have the signature of '{}'", text(result.name),
                       text(dispatchers_[type]->name));
  }
  for (const ir::gl::Subroutine& other : module_.openGl->subroutines) {
    if (!layout.has(LayoutId::Index) || other.index != index || language_.isUnit) continue;
    diagnostics_.error(result.where, "'{}' has the index {} already", other.name, index);
  }
  subroutines_.push(function);
  if (module_.openGl->subroutines.size() == kMostSubroutines) {
    diagnostics_.fatal(result.where, "a stage can have at most {} subroutines", kMostSubroutines);
  }
  module_.openGl->subroutines.push({text(result.name), arena_.copy(types), index});
  return function;
}

bool Checker::isSubroutineUniform(NameId name) const {
  const Symbol* symbol = scopes_.find(name);
  return symbol && symbol->kind == SymbolKind::External &&
         layoutOf(symbol->as<ExternalSymbol>().variable->qualifiers).has(LayoutId::SubroutineType);
}

Expr* Checker::callSubroutine(const Token& name, Arguments selectorAndArguments) {
  if (!allValid(selectorAndArguments)) return invalid();
  const Expr& selector = *selectorAndArguments[0];
  if (selector.type != TypeId::Int) return fail(name.range(), "an array of subroutine uniforms needs an index");
  Function& dispatcher = *dispatchers_[layoutOf(qualifiersOf(selector))[LayoutId::SubroutineType]];
  if (isViable(dispatcher, typesOf(selectorAndArguments))) return callFunction(name, dispatcher, selectorAndArguments);
  diagnostics_.error(name.range(), "these arguments do not fit the subroutine type '{}'", text(dispatcher.name));
  diagnostics_.note(dispatcher.where, "it is declared here");
  return invalid();
}

// The call of one subroutine with the dispatcher's own parameters, and the return.
Stmt* Checker::forwardTo(Function& subroutine, Function& dispatcher) {
  const Token token{.loc = dispatcher.where.begin};
  const std::span<Expr*> arguments = arena_.filled<Expr*>(subroutine.parameters.size());
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i] = mention(*dispatcher.parameters[i + 1], dispatcher.where);
  const StmtKind kind = dispatcher.returnType == TypeId::Void ? StmtKind::Evaluate : StmtKind::Return;
  auto* statement = makeStatement<ExprStmt>(arena_, kind, token.loc);
  statement->expr = callFunction(token, subroutine, arguments);
  return statement;
}

void Checker::defineDispatchers(std::span<Function* const> ofStage) {
  for (const Function* subroutine : subroutines_) {
    if (scopes_.find(subroutine->name) == subroutine && !subroutine->nextOverload) continue;
    diagnostics_.error(subroutine->where, "a subroutine cannot be overloaded");
  }
  for (uint32_t type = 0; type < dispatchers_.size(); ++type) {
    if (!dispatchers_[type]) continue;
    Function& dispatcher = *dispatchers_[type];
    const Token token{.loc = dispatcher.where.begin};
    firstOpenUse_ = shader_.uses.size();
    for (auto i = static_cast<uint32_t>(ofStage.size()); i-- > 0;) {
      const std::span<const uint32_t> types = module_.openGl->subroutines[i].types;
      if (std::find(types.begin(), types.end(), type) == types.end()) continue;
      if (!hasSignature(dispatcher, ofStage[i]->returnType, ofStage[i]->parameters)) {
        return diagnostics_.error(dispatcher.where, "'{}' has another signature in another source",
                                  text(dispatcher.name));
      }
      Stmt* others = std::exchange(dispatcher.body, forwardTo(*ofStage[i], dispatcher));
      if (!others) continue;
      auto* choice = makeStatement<IfStmt>(arena_, StmtKind::If, token.loc);
      choice->condition = binary(token, BinaryOp::Equal, mention(*dispatcher.parameters[0], dispatcher.where),
                                 constant(module_.intConstant(static_cast<int32_t>(i)), dispatcher.where));
      choice->whenTrue = dispatcher.body;
      choice->whenFalse = others;
      dispatcher.body = choice;
    }
    closeUses(dispatcher);
    dispatcher.isDefined = true;
    if (dispatcher.body || language_.isUnit) continue;
    if (const InterfaceVariable* uniform = interface_.findSubroutineUniform(type)) {
      diagnostics_.error(uniform->where, "no subroutine has the type '{}'", text(dispatcher.name));
    }
  }
}

}  // namespace burnish::glsl
