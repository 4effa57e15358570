include("${CMAKE_CURRENT_LIST_DIR}/BurnishTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BurnishShaders.cmake")
