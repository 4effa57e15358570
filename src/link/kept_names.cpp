#include "link/kept_names.h"
#include "support/sorted.h"

#include <algorithm>
#include <charconv>

namespace burnish::link {
namespace {

// They lay out the buffers of transform feedback, and name no output.
constexpr std::string_view kFeedbackMarkers[] = {"gl_NextBuffer", "gl_SkipComponents1", "gl_SkipComponents2",
                                                 "gl_SkipComponents3", "gl_SkipComponents4"};

std::string_view headOfName(std::string_view name) {
  return name.substr(0, name.find_first_of(".["));
}

// Whether a path such as `[1].colour` leads to a part of the type.
bool hasPart(const ir::Types& types, TypeId type, std::string_view path) {
  if (path.empty()) return true;
  const std::string_view rest = path.substr(1);
  if (path[0] == '[') {
    uint32_t index = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), index);
    const std::string_view after = rest.substr(end - rest.data());
    if (error != std::errc() || !after.starts_with(']') || !isArray(types, type)) return false;
    return (types[type].count == 0 || index < types[type].count) &&
           hasPart(types, types[type].element, after.substr(1));
  }
  type = innermostElement(types, type);
  if (path[0] != '.' || !isStruct(types, type)) return false;
  const std::span<const ir::Member> members = types.structOf(type).members;
  const auto member = std::ranges::find(members, headOfName(rest), &ir::Member::name);
  return member != members.end() && hasPart(types, member->type, rest.substr(member->name.size()));
}

}  // namespace

KeptNames::KeptNames(Arena& arena, std::span<const std::string_view> names) : names_(arena) {
  for (const std::string_view name : names) {
    if (std::ranges::count(kFeedbackMarkers, name) == 0) names_.push({headOfName(name), name});
  }
  std::ranges::stable_sort(names_, {}, &Name::head);
}

// Returns whether any name has that head.
bool KeptNames::find(const Module& module, std::string_view head, TypeId type) {
  if (head.empty()) return false;
  const auto namesakes = equalRange(names_.span(), head, &Name::head);
  for (Name& name : namesakes) name.isFound |= hasPart(module.types, type, name.text.substr(head.size()));
  return !namesakes.empty();
}

// By its own name, its block's, or that of a member if the block has no instance name or is built in.
bool KeptNames::names(const Module& module, ValueId output) {
  const std::string_view own = module.symbolOf(output).name;
  TypeId type = pointeeOf(module, output);
  if (shader::hasAnElementAVertex(module, output) && isStruct(module.types, innermostElement(module.types, type)) &&
      isArray(module.types, type)) {
    type = module.types[type].element;
  }
  bool isNamed = find(module, own, type);
  const TypeId element = innermostElement(module.types, type);
  if (!isStructWith(module.types, element, Decoration::Block)) return isNamed;
  const ir::Struct& block = module.types.structOf(element);
  isNamed |= find(module, block.name, type);
  if (!own.empty() && !own.starts_with("gl_")) return isNamed;
  for (const ir::Member& member : block.members) isNamed |= find(module, member.name, member.type);
  return isNamed;
}

void KeptNames::require(varyings::Side& outputs) {
  if (names_.empty()) return;
  for (varyings::Varying& output : outputs.varyings) {
    if (names(outputs.module, output.variable)) output.required = "--keep-varying names it";
  }
}

bool KeptNames::namesABuiltIn() const {
  return std::ranges::any_of(names_, [](const Name& name) { return name.head.starts_with("gl_"); });
}

void KeptNames::note(Module& producer) {
  if (names_.empty()) return;
  for (uint32_t i = 1; i < producer.bound(); ++i) {
    const ValueId id{i};
    if (producer[id].op == Op::Variable && storageOf(producer, id) == StorageClass::Output) names(producer, id);
  }
}

void KeptNames::warnOfUnknown(Diagnostics& diagnostics) const {
  for (const Name& name : names_) {
    if (!name.isFound) diagnostics.warning({}, "no varying to keep has the name '{}'", name.text);
  }
}

}  // namespace burnish::link
