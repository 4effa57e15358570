// The operations that SPIR-V does not have. instruction.h describes them.
OP(If)
OP(Loop)
OP(Block)
OP(Region)
OP(Exit)
OP(Next)
OP(DebugPrintf)
// opengl.h describes these.
OP(NamedCall)
OP(NamedEffect)
OP(TypeAtomicCounter)
