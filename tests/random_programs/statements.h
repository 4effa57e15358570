#pragma once

#include "random_programs/expressions.h"

namespace burnish::test {

// Makes functions. They leave a trace of the values that they compute in the global `hash`.
class Statements {
 public:
  Statements(Random& random, Types& types, Scope& scope)
      : random_(random), types_(types), scope_(scope), expressions_(random, types, scope) {}

  // Adds the function to the scope.
  Node function(int fuel);
  Node mainFunction(int fuel, Node prologue);

 private:
  struct Mark {
    size_t variables;
    size_t repeatable;
  };
  // Which jumps are possible here.
  struct Nesting {
    int depth = 0;
    bool inLoop = false;
    bool inSwitch = false;
  };

  Mark mark() const { return {scope_.variables.size(), scope_.repeatable.size()}; }
  void rewind(Mark to);
  Variable newVariable(const char* prefix, const Type* type, bool writable);
  Node parameters(Function& function, Node& prologue);

  Node block(Nesting nesting);
  Node statement(Nesting nesting);
  Node withRollCall(Node construct, Nesting nesting);
  Node declaration(const Type* type);
  Node declarationWithoutValue();
  Node unwrittenVariable();
  std::optional<Node> featureStatements(Nesting nesting);
  Node discard(Node statement);
  Node lookup();
  Node effect();
  Node floatUpdate();
  Node condition();
  Node ifElse(Nesting nesting);
  Node jump(Nesting nesting);
  Node returnStatement();
  Node switchStatement(Nesting nesting);
  Node loop(Nesting nesting);
  Node loopBody(const Variable& counter, int trips, Nesting nesting);
  Node observe(size_t firstVariable, int chance);
  void observeScalars(Node& node, const std::string& path, const Type* type, int chance);

  Random& random_;
  Types& types_;
  Scope& scope_;
  Expressions expressions_;
  const Function* current_ = nullptr;  // null in main
  bool traces_ = true;                 // a function that leaves no trace can be free of side effects
  bool someHaveLeft_ = false;          // of the invocations, by the statement being made
  int names_ = 0;
};

}  // namespace burnish::test
