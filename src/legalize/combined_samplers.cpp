#include "legalize/passes.h"
#include "support/format.h"
#include "support/text_buffer.h"

namespace burnish::legalize {
namespace {

class SamplerCombiner {
 public:
  SamplerCombiner(Module& module, Origins& origins)
      : module_(module), origins_(origins), made_(module.arena), path_(module.arena) {}

  void visit(ir::Cursor& at, Inst& inst) {
    if (inst.op == Op::SampledImage) {
      turnInto(module_, inst, Op::Load, {combine(at, inst.value(0), inst.value(1), inst.type)});
    } else if (traitsOf(inst.op).texture && module_[inst.value(0)].op == Op::Load) {
      const TypeId image = module_.typeOf(inst.value(0));
      if (module_.types.kindOf(image) != TypeKind::Image || module_.types[image].image.storage) return;
      inst.values()[0] = at.load(combine(at, inst.value(0), ValueId::None, module_.types.sampledImage(image)));
    }
  }

 private:
  // The variable that it was loaded from. `path_` has the indices.
  ValueId trace(ValueId loaded, SourceLoc use) {
    if (module_[loaded].has(Flags::NonUniform)) throw Inexpressible{use, "a resource index that is not uniform"};
    while (module_[loaded].op == Op::CopyObject) loaded = module_[loaded].value(0);
    if (module_[loaded].op == Op::Load) gatherPath(module_, module_[loaded].value(0), path_);
    if (module_[loaded].op != Op::Load || !module_[path_[0]].has(Flags::ModuleLevel)) {
      throw Inexpressible{use, "a texture or sampler that is passed this way"};
    }
    return path_[0];
  }

  // A pointer to what stands for a texture with a sampler. `sampler` may be None.
  ValueId combine(ir::Cursor& at, ValueId texture, ValueId sampler, TypeId type) {
    TextBuffer suffix(module_.arena);
    if (sampler != ValueId::None) {
      sampler = trace(sampler, at.loc);
      suffix << '_' << module_.symbolOf(sampler).name;
      for (const ValueId index : path_.span(1)) {
        if (!module_.isConstant(index)) throw Inexpressible{at.loc, "a sampler that is chosen at run time"};
        suffix << '_' << static_cast<uint32_t>(module_.bitsOf(index));
      }
    }
    texture = trace(texture, at.loc);
    const std::string_view name = format(module_.arena, "{}{}", module_.symbolOf(texture).name, suffix.from());
    path_[0] = variableFor({texture, sampler}, withElementsOf(module_, texture, type, at.loc), name);
    if (path_.size() == 1) return path_[0];
    return at.add(Op::AccessChain, module_.types.pointer(StorageClass::UniformConstant, type), path_.span());
  }

  ValueId variableFor(Origin pair, TypeId type, std::string_view name) {
    for (const ValueId known : made_) {
      const bool isOfPair = origins_[known]->resource == pair.resource && origins_[known]->sampler == pair.sampler;
      if (isOfPair && pointeeOf(module_, known) == type && module_.symbolOf(known).name == name) return known;
    }
    const ValueId combined = module_.addGlobal(module_.types.pointer(StorageClass::UniformConstant, type), {name},
                                               module_[pair.resource].flags & Flags::Relaxed);
    origins_[combined] = module_.arena.make<Origin>(pair);
    made_.push(combined);
    return combined;
  }

  Module& module_;
  Origins& origins_;
  List<ValueId> made_;
  List<ValueId> path_;
};

}  // namespace

void combineSamplers(Module& module, Functions functions, Origins& origins) {
  SamplerCombiner combiner(module, origins);
  forEachOperation(module, functions, [&](ir::Cursor& at, Inst& inst) { combiner.visit(at, inst); });
}

}  // namespace burnish::legalize
