cmake_minimum_required(VERSION 3.25)
project(Burnish VERSION 0.1.0 DESCRIPTION "An optimizing shader compiler" LANGUAGES C CXX)

option(BURNISH_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BURNISH_CHECKED "Run the IR verifier after every pass, and check indices" OFF)
option(BURNISH_WERROR "Treat warnings in Burnish's source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_program(BURNISH_CCACHE ccache)
if(BURNISH_CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${BURNISH_CCACHE})
endif()

include(cmake/Layer.cmake)

add_subdirectory(src/support)
add_subdirectory(src/ir)
add_subdirectory(src/glsl)
add_subdirectory(src/spirv)
add_subdirectory(src/opt)

if(BURNISH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
