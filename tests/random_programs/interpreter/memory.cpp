// Variables, pointers, loads and stores. A pointer's first cell is a byte address in the machine's memory.

#include "random_programs/interpreter/machine.h"
#include "support/text.h"

namespace burnish::test::interpreter {
namespace {

// Such memory lies in the regions, and is laid out by its decorations.
bool isProvided(spv::StorageClass storage) {
  return storage == spv::StorageClassUniformConstant || storage == spv::StorageClassUniform ||
         storage == spv::StorageClassStorageBuffer || storage == spv::StorageClassPushConstant ||
         storage == spv::StorageClassPhysicalStorageBuffer;
}

void addFacts(PointerFacts& facts, const Decorations& decorations) {
  facts.isVolatile |= decorations.has(spv::DecorationVolatile);
  facts.isCoherent |= decorations.has(spv::DecorationCoherent);
  facts.matrixStride = decorations.find(spv::DecorationMatrixStride).value_or(facts.matrixStride);
}

// In bytes from the start of the composite. An array of provided memory that has no stride is one of descriptors.
uint32_t offsetOfPart(const Module& module, Id composite, uint32_t index, bool provided, PointerFacts& facts) {
  const Type& type = module.type(composite);
  if (!provided || type.op == spv::OpTypeVector) return 4 * module.firstCellOfPart(type, index);
  if (type.op == spv::OpTypeMatrix) return index * facts.matrixStride;
  if (type.op == spv::OpTypeArray) {
    return index * module[composite].decorations.find(spv::DecorationArrayStride).value_or(kRegionBytes);
  }
  const Decorations& member = module[composite].memberDecorations[index];
  if (member.has(spv::DecorationRowMajor)) throw Unsupported("RowMajor");
  addFacts(facts, member);
  return member.find(spv::DecorationOffset).value();
}

// The offset in bytes of each cell of a value.
void listOffsets(const Module& module, Id id, uint32_t start, bool provided, PointerFacts facts, Words& offsets) {
  const Type& type = module.type(id);
  if (!provided || type.length == 0) {
    for (uint32_t i = 0; i < type.cells; ++i) offsets.push_back(start + 4 * i);
    return;
  }
  for (uint32_t i = 0; i < type.length; ++i) {
    const uint32_t offset = offsetOfPart(module, id, i, provided, facts);
    listOffsets(module, type.part(i), start + offset, provided, facts, offsets);
  }
}

void bindVariable(Machine& machine, Id variable) {
  const Decorations& decorations = machine.module[variable].decorations;
  const uint32_t region = decorations.find(spv::DecorationBinding).value_or(kPushConstantRegion);
  for (const uint32_t lane : machine.lanes()) machine.at(variable, 0, lane) = {region == 3 ? 0 : region * kRegionBytes};
  addFacts(machine.pointers[variable], decorations);
}

void createVariable(Machine& machine, const Instruction& instruction) {
  const Type& pointer = machine.module.type(instruction.type);
  const uint32_t cells = machine.module.type(pointer.element).cells;
  std::vector<Cell>& memory = machine.outcome.memory;
  if (machine.at(instruction.result, 0, 0).bits == 0) {
    const uint32_t stride = pointer.storage == spv::StorageClassWorkgroup ? 0 : cells;
    for (uint32_t lane = 0; lane < kLanes; ++lane) {
      machine.at(instruction.result, 0, lane).bits = 4 * (memory.size() + size_t{lane} * stride);
    }
    memory.resize(memory.size() + size_t{kLanes} * cells);
  }
  for (const uint32_t lane : machine.lanes()) {
    Cell* place = &memory[machine.at(instruction.result, 0, lane).bits / 4];
    for (uint32_t i = 0; i < cells; ++i) {
      place[i] = instruction.operands.size() > 1 ? machine.at(instruction.operands[1], i, lane) : kUndefined;
    }
  }
}

// An index that is out of range matters only if the pointer is used.
void followChain(Machine& machine, const Instruction& instruction) {
  const Module& module = machine.module;
  const Id base = instruction.operands[0];
  const bool provided = isProvided(module.typeOf(base).storage);
  PointerFacts& facts = machine.pointers[instruction.result] = machine.pointers[base];
  machine.copy(instruction.result, 0, base, 0, 2);
  Id composite = module.typeOf(base).element;
  for (const Id selector : instruction.operands.subspan(1)) {
    for (const uint32_t lane : machine.lanes()) {
      const Cell index = machine.at(selector, 0, lane);
      Cell& address = machine.at(instruction.result, 0, lane);
      if (index.bits >= module.type(composite).length) address.doubt = Doubt::Undefined;
      address.bits += offsetOfPart(module, composite, index.bits, provided, facts);
      address.doubt = std::max(address.doubt, index.doubt);
    }
    composite = module.type(composite).part(module[selector].literal);
  }
}

void traceAccess(Machine& machine, Id pointer, uint32_t access, Event::Kind ifVolatile) {
  const uint32_t coherent = spv::MemoryAccessMakePointerAvailableMask | spv::MemoryAccessMakePointerVisibleMask;
  const PointerFacts& facts = machine.pointers[pointer];
  const bool isVolatile = facts.isVolatile || (access & spv::MemoryAccessVolatileMask) != 0;
  const bool isCoherent = isVolatile || facts.isCoherent || (access & coherent) != 0;
  for (const uint32_t lane : machine.lanes()) {
    const uint32_t address = machine.certain(pointer, lane, "an address");
    if (address >= kRegions * kRegionBytes) throw Trap("an address is outside the buffers");
    Trace& trace = machine.outcome.traces[lane];
    trace.regions |= 1 << (address / kRegionBytes);
    if (!isCoherent) trace.incoherentRegions |= 1 << (address / kRegionBytes);
    if (isVolatile) trace.events.push_back({ifVolatile, address});
  }
}

void transfer(Machine& machine, const Instruction& instruction) {
  const bool isLoad = instruction.op == spv::OpLoad;
  const Id pointer = instruction.operands[0];
  const Id value = isLoad ? instruction.result : instruction.operands[1];
  const Type& type = machine.module.typeOf(pointer);
  const bool provided = isProvided(type.storage);
  if (provided) {
    const std::span<const uint32_t> access = instruction.operands.subspan(isLoad ? 1 : 2);
    traceAccess(machine, pointer, access.empty() ? 0 : access[0],
                isLoad ? Event::Kind::VolatileLoad : Event::Kind::VolatileStore);
  }
  if (type.storage == spv::StorageClassUniformConstant) return machine.copy(value, 0, pointer, 0, 2);
  if (type.storage == spv::StorageClassUniform || type.storage == spv::StorageClassStorageBuffer) {
    useDescriptors(machine, pointer, spv::CapabilityStorageBufferArrayNonUniformIndexing);
  }

  Words offsets;
  listOffsets(machine.module, type.element, 0, provided, machine.pointers[pointer], offsets);
  for (const uint32_t lane : machine.lanes()) {
    const uint32_t address = machine.certain(pointer, lane, "an address");
    for (uint32_t i = 0; i < offsets.size(); ++i) {
      Cell& stored = machine.outcome.memory.at((address + offsets[i]) / 4);
      Cell& held = machine.at(value, i, lane);
      (isLoad ? held : stored) = isLoad ? stored : held;
    }
  }
}

}  // namespace

void useDescriptors(Machine& machine, Id value, spv::Capability forDivergence) {
  uint32_t regions = 0;
  for (const uint32_t lane : machine.lanes()) {
    const uint32_t region = 1 << (machine.certain(value, lane, "a descriptor") / kRegionBytes);
    machine.outcome.traces[lane].regions |= region;
    regions |= region;
  }
  if (std::has_single_bit(regions)) return;
  if (!machine.module[value].decorations.has(spv::DecorationNonUniform)) {
    machine.outcome.unmarkedDivergence = concat("%", value, " lacks NonUniform");
  } else if (!machine.module.capabilities.contains(forDivergence)) {
    machine.outcome.unmarkedDivergence = concat("the module lacks capability ", uint32_t{forDivergence});
  }
}

bool executeMemory(Machine& machine, const Instruction& instruction) {
  switch (instruction.op) {
    case spv::OpVariable:
      if (isProvided(machine.module.type(instruction.type).storage)) {
        bindVariable(machine, instruction.result);
      } else {
        createVariable(machine, instruction);
      }
      return true;
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain: followChain(machine, instruction); return true;
    case spv::OpLoad:
    case spv::OpStore: transfer(machine, instruction); return true;
    case spv::OpMemoryBarrier: return true;
    default: return false;
  }
}

}  // namespace burnish::test::interpreter
