#include "mesa.h"

#include <cstdlib>
#include <utility>

#include "clock.h"

namespace burnish::test {
namespace {

// Spelled out, so that building needs no headers of EGL or OpenGL.
constexpr unsigned kEglEsApi = 0x30A0;
constexpr unsigned kEglDesktopApi = 0x30A2;
constexpr int kEglMajorVersion = 0x3098;
constexpr int kEglNone = 0x3038;
constexpr unsigned kGlVersion = 0x1F02;
constexpr unsigned kGlCompileStatus = 0x8B81;
constexpr std::pair<std::string_view, unsigned> kShaderTypes[] = {
    {".vert", 0x8B31}, {".tesc", 0x8E88}, {".tese", 0x8E87}, {".geom", 0x8DD9}, {".frag", 0x8B30}, {".comp", 0x91B9}};

SharedLibrary loadEgl() {
  setenv("EGL_PLATFORM", "surfaceless", 1);
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  unsetenv("mesa_glthread");  // Another thread's time would not be counted.
  try {
    return SharedLibrary("libEGL.so.1");
  } catch (const std::runtime_error&) {
    throw MissingTool("Mesa's EGL");
  }
}

}  // namespace

Mesa::Mesa() : egl_(loadEgl()), display_(egl_.find<void*(void*)>("eglGetDisplay")(nullptr)) {
  egl_.find<unsigned(void*, int*, int*)>("eglInitialize")(display_, nullptr, nullptr);
  const auto makeContext = [this](unsigned api, const int* attributes) {
    egl_.find<unsigned(unsigned)>("eglBindAPI")(api);
    void* context =
        egl_.find<void*(void*, void*, void*, const int*)>("eglCreateContext")(display_, nullptr, nullptr, attributes);
    if (context == nullptr) throw MissingTool("Mesa's OpenGL and OpenGL ES drivers");
    return context;
  };
  constexpr int kEs3[] = {kEglMajorVersion, 3, kEglNone};
  desktopContext_ = makeContext(kEglDesktopApi, nullptr);
  esContext_ = makeContext(kEglEsApi, kEs3);
  if (version().find("Mesa") == std::string::npos) throw MissingTool("Mesa as the driver behind EGL");
}

void Mesa::makeCurrent(bool isEs) const {
  egl_.find<unsigned(unsigned)>("eglBindAPI")(isEs ? kEglEsApi : kEglDesktopApi);
  egl_.find<unsigned(void*, void*, void*, void*)>("eglMakeCurrent")(display_, nullptr, nullptr,
                                                                    isEs ? esContext_ : desktopContext_);
}

std::string Mesa::version() const {
  makeCurrent(false);
  const char* text = gl<const char*(unsigned)>("glGetString")(kGlVersion);
  return text != nullptr ? text : "";
}

std::optional<double> Mesa::secondsToCompile(const std::string& text, const std::string& path, bool isEs) const {
  makeCurrent(isEs);
  for (const auto& [extension, type] : kShaderTypes) {
    if (!path.ends_with(extension)) continue;
    const unsigned shader = gl<unsigned(unsigned)>("glCreateShader")(type);
    const char* source = text.c_str();
    gl<void(unsigned, int, const char* const*, const int*)>("glShaderSource")(shader, 1, &source, nullptr);
    const auto compile = gl<void(unsigned)>("glCompileShader");
    const double start = threadSeconds();
    compile(shader);
    const double seconds = threadSeconds() - start;
    int accepted = 0;
    gl<void(unsigned, unsigned, int*)>("glGetShaderiv")(shader, kGlCompileStatus, &accepted);
    gl<void(unsigned)>("glDeleteShader")(shader);
    if (accepted != 0) return seconds;
  }
  return std::nullopt;
}

}  // namespace burnish::test
