add_executable(play_sprite play_sprite.cpp)
target_link_libraries(play_sprite PRIVATE voxatlas::io voxatlas::gl glfw)
target_compile_definitions(play_sprite PRIVATE GLFW_INCLUDE_NONE)
voxatlas_configure(play_sprite)
