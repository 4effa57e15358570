#include "random_programs/shrink.h"

#include <utility>

namespace burnish::test {
namespace {

// The nearest nodes below `node` that could stand in its place: operands of its type, or the statements in it.
void findHeirs(const Node& node, const Node& below, std::vector<Node>& heirs) {
  for (const Node& child : below.children) {
    const bool exact = node.type != nullptr && (!node.type->holds(Base::Float) || child.bound.within(node.bound));
    if (node.optional ? child.optional : exact && child.type == node.type) {
      heirs.push_back(child);
    } else {
      findHeirs(node, child, heirs);
    }
  }
}

std::vector<Node> replacements(const Node& node) {
  std::vector<Node> candidates;
  if (node.optional) candidates.emplace_back();
  if (node.type != nullptr && !node.children.empty()) {
    for (const char* number : {"0", "1"}) candidates.push_back({.text = node.type->filledWith(number)});
  }
  if (node.optional || node.type != nullptr) findHeirs(node, node, candidates);
  return candidates;
}

// Goes from the last child to the first, so that a declaration's uses are gone when its turn comes.
bool shrinkOnce(Node& node, const std::function<bool()>& stillFails) {
  for (Node& candidate : replacements(node)) {
    std::swap(node, candidate);
    if (stillFails()) {
      shrinkOnce(node, stillFails);
      return true;
    }
    std::swap(node, candidate);
  }
  bool changed = false;
  for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
    changed |= shrinkOnce(*child, stillFails);
  }
  return changed;
}

}  // namespace

void shrink(Node& program, const std::function<bool()>& stillFails) {
  while (shrinkOnce(program, stillFails)) {
  }
}

}  // namespace burnish::test
