add_library(qs_gecode
    decisions.cpp
    hybrid_engine.cpp
    inner_search.cpp
    judge.cpp
    report.cpp
    root.cpp
)
add_subdirectory(read)
add_subdirectory(strategies)
add_subdirectory(constraints)

add_library(qs::gecode ALIAS qs_gecode)
set_target_properties(qs_gecode PROPERTIES EXPORT_NAME gecode POSITION_INDEPENDENT_CODE ON
                      ${qs_library_version})
target_link_libraries(qs_gecode PUBLIC qs::core QsGecode::minimodel)

# Apart from qs::gecode, because Gecode::Script::run brings in Gist and Qt where Gecode has them.
if(TARGET QsGecode::driver)
    add_library(qs_driver INTERFACE)
    add_library(qs::driver ALIAS qs_driver)
    set_target_properties(qs_driver PROPERTIES EXPORT_NAME driver)
    target_link_libraries(qs_driver INTERFACE qs::gecode QsGecode::driver)
endif()
