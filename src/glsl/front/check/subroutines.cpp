#include "glsl/front/check/subroutines.h"
#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "ir/opengl.h"

namespace burnish::glsl::check {

namespace {

constexpr uint32_t kMostSubroutines = 256;

bool hasSignature(const Function& dispatcher, TypeId result, Parameters parameters) {
  const auto areAlike = [](const Variable* a, const Variable* b) { return a->type == b->type && a->passesLike(*b); };
  return dispatcher.returnType == result && std::ranges::equal(parameters, dispatcher.parameters.subspan(1), areAlike);
}

// The call of one subroutine with the dispatcher's own parameters, and the return.
Stmt* forwardTo(Context& cx, Function& subroutine, Function& dispatcher) {
  const Token token{.loc = dispatcher.where.begin};
  const std::span<Expr*> arguments = cx.arena.filled<Expr*>(subroutine.parameters.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = mention(cx, *dispatcher.parameters[i + 1], dispatcher.where);
  }
  const StmtKind kind = dispatcher.returnType == TypeId::Void ? StmtKind::Evaluate : StmtKind::Return;
  auto* statement = makeStatement<ExprStmt>(cx.arena, kind, token.loc);
  statement->expr = callFunction(cx, token, subroutine, arguments);
  return statement;
}

}  // namespace

bool isSubroutineUniform(const Context& cx, NameId name) {
  const Symbol* symbol = cx.scopes.find(name);
  return symbol && symbol->kind == SymbolKind::External &&
         layoutOf(symbol->as<ExternalSymbol>().variable->qualifiers).has(LayoutId::SubroutineType);
}

void Subroutines::declareType(const Declaration& result, Parameters parameters) {
  if (!fits(result.qualifiers, {}) || result.qualifiers.storage != Storage::None) {
    cx_.error(result.where, "a subroutine type takes no other qualifier");
  }
  checkReturnType(cx_, result.type, result.where);
  auto* symbol = makeSymbol<SubroutineType>(cx_, SymbolKind::Subroutine, result.name, result.where);
  // Another unit may have the type already.
  List<std::string_view>& known = cx_.module.openGl->subroutineTypes;
  symbol->position = static_cast<uint32_t>(std::ranges::find(known, cx_.text(result.name)) - known.begin());
  if (!enter(cx_, *symbol)) return;
  if (symbol->position == kMostSubroutines) {
    cx_.diagnostics.fatal(result.where, "a stage can have at most {} subroutine types", kMostSubroutines);
  }
  auto* dispatcher = makeSymbol<Function>(cx_, SymbolKind::Function, result.name, result.where);
  dispatcher->returnType = result.type;
  dispatcher->parameters = cx_.arena.filled<Variable*>(parameters.size() + 1);
  dispatcher->parameters[0] = makeVariable(cx_, {.where = result.where, .type = TypeId::Int});
  std::copy(parameters.begin(), parameters.end(), dispatcher->parameters.begin() + 1);
  for (Variable* parameter : dispatcher->parameters) parameter->scope = 1;
  if (symbol->position == known.size()) known.push(cx_.text(result.name));
  dispatchers_.resize(known.size());
  dispatchers_[symbol->position] = dispatcher;
  cx_.shader.functions.push(dispatcher);
}

Function* Subroutines::declare(Declaration result, Parameters parameters, std::span<const uint32_t> types) {
  const Layout& layout = layoutOf(result.qualifiers);
  const uint32_t index = layout.valueOr(LayoutId::Index, ir::gl::Subroutine::kNoIndex);
  allowOnly(cx_.front, result.qualifiers, {~0U, layoutMask(LayoutId::Index)}, "a subroutine", result.where);
  if (layout.has(LayoutId::Index)) {
    cx_.language.require(since(430, kNever, Extension::ARB_explicit_uniform_location), result.where,
                         "a subroutine's index");
    if (index >= kMostSubroutines) cx_.error(result.where, "a subroutine's index is below {}", kMostSubroutines);
  }
  result.qualifiers.layout = nullptr;
  Function* function = declareFunction(cx_, result, parameters, true);
  for (const uint32_t type : types) {
    if (hasSignature(*dispatchers_[type], result.type, parameters)) continue;
    cx_.error(result.where, "'{}' does not have the signature of '{}'", cx_.text(result.name),
              cx_.text(dispatchers_[type]->name));
  }
  for (const ir::gl::Subroutine& other : cx_.module.openGl->subroutines) {
    if (!layout.has(LayoutId::Index) || other.index != index || cx_.language.isUnit) continue;
    cx_.error(result.where, "'{}' has the index {} already", other.name, index);
  }
  subroutines_.push(function);
  if (cx_.module.openGl->subroutines.size() == kMostSubroutines) {
    cx_.diagnostics.fatal(result.where, "a stage can have at most {} subroutines", kMostSubroutines);
  }
  cx_.module.openGl->subroutines.push({cx_.text(result.name), cx_.arena.copy(types), index});
  return function;
}

Expr* Subroutines::call(const Token& name, Arguments selectorAndArguments) {
  if (!allValid(selectorAndArguments)) return cx_.invalid();
  const Expr& selector = *selectorAndArguments[0];
  if (selector.type != TypeId::Int) return cx_.fail(name.range(), "an array of subroutine uniforms needs an index");
  Function& dispatcher = *dispatchers_[layoutOf(qualifiersOf(selector))[LayoutId::SubroutineType]];
  if (isViable(cx_, dispatcher, cx_.overloads.typesOf(selectorAndArguments))) {
    return callFunction(cx_, name, dispatcher, selectorAndArguments);
  }
  cx_.error(name.range(), "these arguments do not fit the subroutine type '{}'", cx_.text(dispatcher.name));
  cx_.diagnostics.note(dispatcher.where, "it is declared here");
  return cx_.invalid();
}

void Subroutines::defineDispatchers(std::span<Function* const> ofStage) {
  for (const Function* subroutine : subroutines_) {
    if (cx_.scopes.find(subroutine->name) == subroutine && !subroutine->nextOverload) continue;
    cx_.error(subroutine->where, "a subroutine cannot be overloaded");
  }
  for (uint32_t type = 0; type < dispatchers_.size(); ++type) {
    if (!dispatchers_[type]) continue;
    Function& dispatcher = *dispatchers_[type];
    const Token token{.loc = dispatcher.where.begin};
    cx_.callGraph.skipOpenUses();
    for (auto i = static_cast<uint32_t>(ofStage.size()); i-- > 0;) {
      if (std::ranges::count(cx_.module.openGl->subroutines[i].types, type) == 0) continue;
      if (!hasSignature(dispatcher, ofStage[i]->returnType, ofStage[i]->parameters)) {
        return cx_.error(dispatcher.where, "'{}' has another signature in another source", cx_.text(dispatcher.name));
      }
      Stmt* others = std::exchange(dispatcher.body, forwardTo(cx_, *ofStage[i], dispatcher));
      if (!others) continue;
      auto* choice = makeStatement<IfStmt>(cx_.arena, StmtKind::If, token.loc);
      choice->condition = binary(cx_, token, BinaryOp::Equal, mention(cx_, *dispatcher.parameters[0], dispatcher.where),
                                 constant(cx_, cx_.module.intConstant(static_cast<int32_t>(i)), dispatcher.where));
      choice->whenTrue = dispatcher.body;
      choice->whenFalse = others;
      dispatcher.body = choice;
    }
    cx_.callGraph.closeUses(dispatcher);
    dispatcher.isDefined = true;
    if (dispatcher.body || cx_.language.isUnit) continue;
    for (const InterfaceVariable* uniform : cx_.interface.variables) {
      if (layoutOf(uniform->qualifiers).valueOr(LayoutId::SubroutineType, InterfaceVariable::kNone) != type) continue;
      cx_.error(uniform->where, "no subroutine has the type '{}'", cx_.text(dispatcher.name));
      break;
    }
  }
}

}  // namespace burnish::glsl::check
