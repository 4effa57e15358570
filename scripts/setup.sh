# Set-up that the other scripts share. Source it from bash.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/burnish
preset=${PRESET:-release}

build_packages=(g++ cmake ninja-build libfmt-dev libxxhash-dev nlohmann-json3-dev)
test_packages=(libgtest-dev libgmock-dev libvulkan-dev libshaderc-dev spirv-headers spirv-tools spirv-cross python3)
# OpenGL and WebGL drivers that run the GLSL that Burnish writes, and Mesa's conformance tests.
opengl_packages=(libegl1 libegl-mesa0 libgl1-mesa-dri)
conformance_packages=(chromium piglit)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=()
  command -v dpkg-query >/dev/null || return 0
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

conda_client() {
  type -P micromamba || type -P mamba || type -P conda
}

# Makes the environment $cache/NAME from conda-forge, unless it already holds these packages.
install_environment() {
  local prefix=$cache/$1
  shift
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  echo "Installing $* from conda-forge into $prefix" >&2
  rm -rf "$prefix"
  "$(conda_client)" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$prefix/.packages"
}

# Puts Khronos' tools and lavapipe where the tests look: current ones if a conda client is on PATH, or else Debian's.
# Each current one has an environment of its own, because shaderc and lavapipe pin the SPIRV-Tools that they were built
# with, which may not be the newest.
use_khronos_tools() {
  if ! conda_client >/dev/null; then
    echo "No micromamba, mamba or conda on PATH: using Debian's Khronos tools and lavapipe, which are older." >&2
    install_packages glslc mesa-vulkan-drivers
    return
  fi
  install_environment spirv-tools 'spirv-tools>=2026.4'
  install_environment shaderc shaderc glslang
  install_environment lavapipe mesa-lavapipe
  local drivers=("$cache"/lavapipe/share/vulkan/icd.d/*lvp*.json)
  export PATH=$cache/spirv-tools/bin:$cache/shaderc/bin:$PATH VK_ICD_FILENAMES=${drivers[0]}
}

# Installs what building needs, and configures the preset with the given CMake options.
configure() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null
}

# Builds the named targets of the preset.
build() {
  [[ -f $root/build/$preset/build.ninja ]] || configure
  cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "$@" >&2
}
