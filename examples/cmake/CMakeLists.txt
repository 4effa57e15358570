# An application that compiles shaders both while it is built and while it runs.
cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

if(BURNISH_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Burnish GIT_REPOSITORY ${BURNISH_REPOSITORY} GIT_TAG ${BURNISH_COMMIT})
  FetchContent_MakeAvailable(Burnish)
else()
  find_package(Burnish REQUIRED)
endif()

add_executable(example main.cpp)
target_compile_features(example PRIVATE cxx_std_17)
target_link_libraries(example PRIVATE burnish::burnish)

burnish_add_shaders(example SOURCES shaders/fade.frag EMBED fade.h)
burnish_add_shaders(example LINK fade SOURCES shaders/screen.vert shaders/fade.frag)

# With -DBURNISH_STAND_IN_FOR="glslang;shaderc", Burnish has defined those libraries' targets too.
if(BURNISH_STAND_IN_FOR)
  add_subdirectory(ported)
endif()
