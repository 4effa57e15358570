# Programs written for glslang and for shaderc, which do not mention Burnish.
cmake_minimum_required(VERSION 3.25)
project(Ported LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(glslang 14 CONFIG REQUIRED)
  find_package(shaderc CONFIG REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 11)
add_executable(with_glslang with_glslang.cpp)
target_link_libraries(with_glslang PRIVATE glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
add_executable(with_glslang_c with_glslang_c.c)
target_link_libraries(with_glslang_c PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
add_executable(with_shaderc with_shaderc.cpp)
target_link_libraries(with_shaderc PRIVATE shaderc)
