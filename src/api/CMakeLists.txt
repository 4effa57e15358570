# Callers see only the C interface: neither the layers below nor this folder are on their include path.
add_library(burnish_api STATIC compiler.cpp options.cpp result.cpp)
burnish_set_flags(burnish_api)
target_include_directories(burnish_api PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(burnish_api PRIVATE BURNISH_VERSION="${PROJECT_VERSION}")
target_link_libraries(burnish_api PRIVATE burnish_driver)

# Makes a binary of the C++ files in the current folder, on top of the C interface. Without BURNISH_CHECKED defined,
# the headers of the layers below do not compile in it.
function(burnish_build_on_api target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  burnish_set_flags(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE burnish_api)
  target_link_options(${target} PRIVATE LINKER:--gc-sections)
endfunction()

# Sanitizers work only with shared runtimes.
function(burnish_link_statically target flag)
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${target} PRIVATE ${flag})
  endif()
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/StandInLibrary.cmake)
add_subdirectory(glslang)
add_subdirectory(shaderc)
