#include "random_programs/node.h"

#include <algorithm>

#include "support/text.h"

namespace burnish::test {
namespace {

void flatten(const Node& node, std::string& text) {
  text += node.text;
  for (const Node& child : node.children) flatten(child, text);
}

}  // namespace

Node& Node::operator<<(std::string_view more) {
  children.push_back({std::string(more)});
  return *this;
}

Node& Node::operator<<(Node child) {
  effects.add(child.effects);
  if (child.type == nullptr || child.type->holds(Base::Float)) {
    bound = {std::max(bound.magnitude, child.bound.magnitude), std::max(bound.fractionBits, child.bound.fractionBits)};
  }
  children.push_back(std::move(child));
  return *this;
}

std::string Node::print() const {
  std::string flat;
  flatten(*this, flat);
  std::string indented;
  size_t depth = 0;
  for (const std::string& line : split(flat, '\n')) {
    if (line.empty()) continue;
    if (line.starts_with('}')) --depth;
    indented.append(2 * depth, ' ').append(line) += '\n';
    if (line.ends_with('{')) ++depth;
  }
  return indented;
}

}  // namespace burnish::test
