# Makes a static library of the C++ files in the current folder, with the headers in compat/include as its interface.
function(burnish_build_stand_in target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  burnish_set_flags(${target})
  set(headers ${PROJECT_SOURCE_DIR}/compat/include)
  # Applications write both <glslang/SPIRV/...> and <SPIRV/...>.
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src
                                       PUBLIC $<BUILD_INTERFACE:${headers}> $<BUILD_INTERFACE:${headers}/glslang>)
  target_link_libraries(${target} PRIVATE burnish_static)
  if(NOT BURNISH_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()
