add_library(qs_core
    methods.cpp
    names.cpp
    solve.cpp
    verify.cpp
)
add_subdirectory(base)
add_subdirectory(classic)
add_subdirectory(completion)
add_subdirectory(count)
add_subdirectory(detect)
add_subdirectory(exact)
add_subdirectory(fast)
add_subdirectory(model)
add_subdirectory(schedule)
add_subdirectory(swaps)

add_library(qs::core ALIAS qs_core)
set_target_properties(qs_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON
                      ${qs_library_version})
target_compile_features(qs_core PUBLIC cxx_std_17)
target_compile_options(qs_core PRIVATE -fno-semantic-interposition)
target_include_directories(qs_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/plugin/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(qs_core PRIVATE Threads::Threads)
