include("${CMAKE_CURRENT_LIST_DIR}/BurnishTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BurnishShaders.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BurnishStandIns.cmake")
burnish_stand_in_for(${BURNISH_STAND_IN_FOR})
