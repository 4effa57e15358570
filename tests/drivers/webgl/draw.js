// Draws each of `programs` over a small canvas, and puts the pixels into the page as JSON.
const SIZE = 16;

function makeContext(kind) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const gl = canvas.getContext(kind, { antialias: false });
  gl.getExtension("OES_standard_derivatives");
  gl.getExtension("EXT_shader_texture_lod");
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const texels = Uint8Array.from({ length: 8 * 8 * 4 }, (_, i) => i * 37 + (i >> 3));
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 8, 8, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.generateMipmap(gl.TEXTURE_2D);
  return gl;
}

function draw(gl, sources) {
  const program = gl.createProgram();
  for (const [kind, text] of [[gl.VERTEX_SHADER, sources.vertex], [gl.FRAGMENT_SHADER, sources.fragment]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "corner");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return gl.getProgramInfoLog(program);
  gl.useProgram(program);
  gl.uniform4f(gl.getUniformLocation(program, "knobs"), 0.25, 0.5, 3, 7);
  gl.uniform1fv(gl.getUniformLocation(program, "weights"), [0.125, 0.25, 0.375, 0.0625, 0.1875]);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return Array.from(pixels);
}

const first = makeContext("webgl");
const second = makeContext("webgl2");
const results = programs.map((each) => draw(each.fragment.startsWith("#version 300") ? second : first, each));
document.querySelector("pre").textContent = JSON.stringify(results);
