#include "spirv/write/debug_writer.h"

#include <algorithm>

namespace burnish::spirv {
namespace {

constexpr uint32_t kDebugInfoVersion = 1;
constexpr uint32_t kDwarfVersion = 4;

}  // namespace

using ir::ScopeId;

DebugWriter::DebugWriter(Module& module, const WriteOptions& options, Declarations& declarations, DebugLines& lines)
    : module_(module),
      options_(options),
      declarations_(declarations),
      lines_(lines),
      unit_(set_.define(DebugOp::CompilationUnit, {set_.number(kDebugInfoVersion), set_.number(kDwarfVersion),
                                                   mainSource_, set_.number(indexOf(module.language))})),
      types_(module, declarations, set_, mainSource_, unit_) {
  if (info_.isOptimized) return;
  locals_ = module.arena.filled<const ir::DebugInfo::Local*>(module.bound());
  for (const ir::DebugInfo::Local& local : info_.locals) locals_[indexOf(local.value)] = &local;
}

// Returns the first.
Id DebugWriter::writeSources() {
  for (const SourceFile& source : sources_.files()) {
    if (lines_.isOwn(source)) sourceNamed(source.name, options_.embedsSource ? DebugLines::textOf(source) : "");
  }
  return files_.empty() ? sourceNamed("") : files_[0].source;
}

Id DebugWriter::sourceNamed(std::string_view name, std::string_view text) {
  for (const File& file : files_) {
    if (file.name == name) return file.source;
  }
  const Id file = lines_.fileId(name);
  const auto nextPiece = [&] { return declarations_.stringId(DebugLines::takePiece(text)); };
  const Id source =
      text.empty() ? set_.define(DebugOp::Source, {file}) : set_.define(DebugOp::Source, {file, nextPiece()});
  while (!text.empty()) set_.define(DebugOp::SourceContinued, {nextPiece()});
  files_.push({name, source});
  return source;
}

// A debugger counts the line feeds of the text that it is given, so with the text, #line does not apply.
DebugWriter::Position DebugWriter::positionOf(SourceLoc loc) {
  if (loc == SourceLoc::None) return {.source = mainSource_};
  if (!options_.embedsSource) {
    const SourcePosition position = sources_.position(loc);
    return {lines_.fileId(position.fileName), sourceNamed(position.fileName), position.line, position.column};
  }
  const FileId id = sources_.fileOf(loc);
  const SourceFile& file = sources_.file(id);
  List<uint32_t>*& starts = lineStarts_[indexOf(id)];
  if (starts == nullptr) {
    starts = module_.arena.make<List<uint32_t>>(module_.arena);
    starts->push(0);
    for (uint32_t at = 0; at < file.text.size(); ++at) {
      if (file.text[at] == '\n') starts->push(at + 1);
    }
  }
  const uint32_t offset = sources_.useLoc(loc) - file.start;
  const auto line = static_cast<uint32_t>(std::ranges::upper_bound(*starts, offset) - starts->begin());
  return {lines_.fileId(file.name), sourceNamed(file.name), line, offset - (*starts)[line - 1] + 1};
}

Id DebugWriter::scopeId(ScopeId scope) {
  Id& id = scopeIds_[indexOf(scope)];
  if (id != 0) return id;
  const ir::DebugInfo::Scope& info = info_.scopes[scope];
  const Position at = positionOf(info.loc);
  const Id line = set_.number(at.line);
  const Id column = set_.number(at.column);
  if (info.outer != ScopeId::None) {
    return id = set_.define(DebugOp::LexicalBlock, {at.source, line, column, scopeId(info.outer)});
  }
  const Id name = set_.text(info.name);
  const uint32_t flags = DebugFlag::Public | (info_.isOptimized ? DebugFlag::Optimized : DebugFlag::None);
  return id = set_.define(DebugOp::Function, {name, types_.functionId(info.signature), at.source, line, column, unit_,
                                              name, set_.number(flags), line});
}

Id DebugWriter::callId(SourceLoc alias) {
  const Place* call = info_.placeOf(alias);
  if (call == nullptr) return 0;
  Id& id = callIds_[info_.positionOf(*call)];
  if (id != 0) return id;
  const Id operands[] = {set_.number(positionOf(call->loc).line), scopeId(call->scope), callId(call->inlinedAt)};
  return id = set_.define(DebugOp::InlinedAt, std::span(operands, operands[2] != 0 ? 3 : 2));
}

void DebugWriter::beginFunction(Section& out, FunctionId function, Id id) {
  const ir::Function& info = module_.functions[function];
  const Place* place = info_.placeOf(info.loc);
  function_ = place != nullptr ? place->scope : ScopeId::None;
  if (place == nullptr) return;
  values_.beginFunction(function);
  writeScope(out, *place);
  writeLine(out, *place);
  set_.write(out, DebugOp::FunctionDefinition, {scopeId(function_), id});
  for (const ValueId parameter : info.parameters) declare(out, parameter);
}

// Null for a location that has no scope in this function.
const DebugWriter::Place* DebugWriter::ownPlace(SourceLoc alias) const {
  const Place* place = info_.placeOf(alias);
  const Place* outermost = place;
  while (outermost != nullptr && outermost->inlinedAt != SourceLoc::None) {
    outermost = info_.placeOf(outermost->inlinedAt);
  }
  return outermost != nullptr && info_.functionOf(outermost->scope) == function_ ? place : nullptr;
}

void DebugWriter::markScope(Section& out, ValueId instruction) {
  const Place* place = ownPlace(module_[instruction].loc);
  if (place == nullptr) return;
  if (info_.isOptimized) writeValues(out, instruction, *place);
  writeScope(out, *place);
  // The line in force may be one of another inlined function.
  if (info_.isOptimized && blockHasLine_ && marked_.line == 0) writeLine(out, *place);
}

void DebugWriter::mark(Section& out, ValueId instruction) {
  markScope(out, instruction);
  if (const Place* place = ownPlace(module_[instruction].loc)) writeLine(out, *place);
}

void DebugWriter::writeScope(Section& out, const Place& place) {
  const Id operands[] = {scopeId(place.scope), callId(place.inlinedAt)};
  if (operands[0] == marked_.scope && operands[1] == marked_.call) return;
  marked_ = {.scope = operands[0], .call = operands[1]};
  set_.write(out, DebugOp::Scope, std::span(operands, operands[1] != 0 ? 2 : 1));
}

void DebugWriter::writeLine(Section& out, const Place& place) {
  const Position at = positionOf(place.loc);
  if (at.source == marked_.source && at.line == marked_.line) return;
  marked_.source = at.source;
  marked_.line = at.line;
  blockHasLine_ = true;
  const Id line = set_.number(at.line);
  const Id anyColumn = set_.number(0);
  // Older debuggers read only OpLine.
  out.write(Op::Line, {at.file, at.line, at.column});
  set_.write(out, DebugOp::Line, {at.source, line, line, anyColumn, anyColumn});
}

// The callers' variables too, each under the scope that tells which copy is meant.
void DebugWriter::writeValues(Section& out, ValueId instruction, const Place& frame) {
  if (const Place* caller = info_.placeOf(frame.inlinedAt)) writeValues(out, instruction, *caller);
  for (const DebugValues::Change& change : values_.changesBefore(instruction, frame)) {
    Id& variable = variableIds_[change.variable];
    if (variable == 0) variable = describe(info_.variables[change.variable]);
    writeScope(out, frame);
    if (marked_.line == 0) writeLine(out, frame);
    set_.write(out, DebugOp::Value, {variable, declarations_.valueId(change.value), expressionId()});
  }
}

Id DebugWriter::describe(const ir::DebugInfo::Variable& variable) {
  const Position at = positionOf(variable.loc);
  const Id operands[] = {set_.text(variable.name),      types_.idOf(variable.type),     at.source,
                         set_.number(at.line),          set_.number(at.column),         scopeId(variable.scope),
                         set_.number(DebugFlag::Local), set_.number(variable.parameter)};
  return set_.define(DebugOp::LocalVariable, std::span(operands, variable.parameter != 0 ? 8 : 7));
}

Id DebugWriter::expressionId() {
  if (expression_ == 0) expression_ = set_.define(DebugOp::Expression);
  return expression_;
}

void DebugWriter::declare(Section& out, ValueId value) {
  const ir::DebugInfo::Local* local = indexOf(value) < locals_.size() ? locals_[indexOf(value)] : nullptr;
  const Place* place = local != nullptr ? ownPlace(module_[value].loc) : nullptr;
  if (place == nullptr) return;
  const TypeId type = local->isAddress ? pointeeOf(module_, value) : module_.typeOf(value);
  const Id variable = describe({module_.symbolOf(value).name, place->loc, place->scope, type, local->parameter});
  writeScope(out, *place);
  writeLine(out, *place);
  set_.write(out, local->isAddress ? DebugOp::Declare : DebugOp::Value,
             {variable, declarations_.valueId(value), expressionId()});
}

// Whether the variable holds what the source's variable of its name would.
bool DebugWriter::isTruthful(ValueId global) const {
  if (indexOf(global) >= info_.sourceBound) return false;
  if (module_.symbolOf(global).name.empty() && !isBlockType(module_.types, pointeeOf(module_, global))) return false;
  if (!info_.isOptimized) return true;
  switch (storageOf(module_, global)) {
    case StorageClass::Input:
    case StorageClass::UniformConstant:
    case StorageClass::PushConstant: return true;
    case StorageClass::Uniform: {
      const TypeId block = innermostElement(module_.types, pointeeOf(module_, global));
      return isStruct(module_.types, block) &&
             hasDecoration(module_.types.structOf(block).decorations, Decoration::Block);
    }
    default: return false;
  }
}

void DebugWriter::finish() {
  for (const ValueId global : declarations_.globals()) {
    if (!isTruthful(global)) continue;
    const Position at = positionOf(module_[global].loc);
    const Id name = set_.text(module_.symbolOf(global).name);
    set_.define(DebugOp::GlobalVariable,
                {name, types_.idOf(pointeeOf(module_, global)), at.source, set_.number(at.line), set_.number(at.column),
                 unit_, name, declarations_.valueId(global), set_.number(DebugFlag::Definition)});
  }
  if (const Place* entry = info_.placeOf(module_.functions[module_.entry.function].loc)) {
    set_.define(DebugOp::EntryPoint, {scopeId(entry->scope), unit_, set_.text("Burnish"), set_.text("")});
  }
}

}  // namespace burnish::spirv
