#version 450
layout(location = 0) in int key;
layout(constant_id = 0) const int kKey = 1;

void main() {
  break;  // expect-error: inside a loop or a switch
  discard;  // expect-error: 'discard'
  case 1: ;  // expect-error: directly in the body of a switch
  switch (1.0) { case 1: break; }  // expect-error: selects by an 'int' or a 'uint', not 'float'
  switch (key) {
    int early;  // expect-error: must start with a label
    case 1: continue;  // expect-error: inside a loop
    case 2 - 1: break;  // expect-error: duplicate case 1
    case key: break;  // expect-error: must be a constant expression
    case kKey: break;  // expect-error: specialization constant
    case 1.5: break;  // expect-error: must be an integer
    default: break;
    default: break;  // expect-error: duplicate 'default'
    case 9:  // expect-warning: needs a statement
  }
  for (int i = 0; i < 2; ++i) { int i; }  // expect-error: redefinition of 'i'
  while (bool more) {}  // expect-error: needs an initializer
  [[unroll]] for (;;) {}  // expect-error: GL_EXT_control_flow_attributes
}
