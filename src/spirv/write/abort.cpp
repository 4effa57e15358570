// OpAbortKHR. The IR has a String and the values to print; SPIR-V has one struct of them all, in the scalar layout.

#include <cstring>

#include "shader/packing.h"
#include "spirv/write/function_writer.h"

namespace burnish::spirv {

void FunctionWriter::writeAbort(const Inst& inst) {
  Declarations& out = declarations_;
  const std::string_view text = module_.symbolOf(inst.value(0)).name;
  const std::span<uint32_t> words = module_.arena.filled<uint32_t>(text.size() / sizeof(uint32_t) + 1);
  requireOfInput(words.size() <= ir::kMaxOperands, "the message of an abort is longer than SPIR-V can hold");
  if (!text.empty()) std::memcpy(words.data(), text.data(), text.size());
  const auto textBytes = static_cast<uint32_t>(words.size_bytes());
  out.features.need(spv::Capability::AbortKHR);
  out.features.need(spv::Capability::ConstantDataKHR);
  out.features.need(spv::Capability::Int8);

  const auto defineText = [&] {
    const Id type =
        out.define(Op::TypeArray, {out.typeId(numericType(Scalar::I8)), out.valueId(module_.uintConstant(textBytes))});
    out.decorate(type, {Decoration::UTFEncodedKHR});
    return type;
  };
  List<Id> types(module_.arena);
  List<Id> parts(module_.arena);
  types.push(defineText());
  parts.push(out.defineValue(Op::ConstantDataKHR, types[0], words));
  for (const ValueId value : inst.values().subspan(1)) {
    types.push(out.typeId(module_.typeOf(value)));
    parts.push(operandId(value));
    out.rules.noteArithmetic(module_.typeOf(value));
  }
  const Id message =
      writeTyped(Op::CompositeConstruct, out.define(Op::TypeStruct, types.span()), parts.span(), Flags::None);

  types[0] = defineText();
  out.decorate(types[0], {Decoration::ArrayStride, 1});
  const Id laidOut = out.define(Op::TypeStruct, types.span());
  out.decorateMember(laidOut, 0, {Decoration::Offset, 0});
  shader::StructPacker packer(shader::Packing::Scalar, textBytes);
  for (uint32_t i = 1; i < inst.valueCount; ++i) {
    const uint64_t offset =
        packer.place(shader::numericFootprint(module_.typeOf(inst.value(i)), shader::Packing::Scalar));
    out.decorateMember(laidOut, i, {Decoration::Offset, static_cast<uint32_t>(offset)});
  }
  body_.write(Op::AbortKHR, {laidOut, message});
}

}  // namespace burnish::spirv
