#version 450
layout(location = 0) in vec4 color;
layout(binding = 0) uniform Scene { float time; };
layout(binding = 1) readonly buffer Source { float source[]; };
layout(binding = 2) writeonly buffer Sink { float sink[]; };
void produce(out float value) { value = 1.0; }
void keep(const float value) { value = 1.0; }  // expect-error: cannot write to 'value', which is const

void main() {
  vec2 v;
  color.r = 1.0;  // expect-error: cannot write to 'color', which is declared 'in'
  time++;  // expect-error: declared 'uniform'
  source[0] = 1.0;  // expect-error: declared 'readonly'
  v.xx = v;  // expect-error: names a component twice
  v + v = v;  // expect-error: not an l-value
  produce(1.0);  // expect-error: not an l-value
  modf(1.5, time);  // expect-error: declared 'uniform'
  sink[sink.length() - 1] = 1.0;
  produce(sink[0]);
  sink[1] += 1.0;
  v.x = sink[2];  // expect-error: cannot read 'sink'
}
