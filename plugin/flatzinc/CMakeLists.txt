if(NOT TARGET QsGecode::flatzinc)
    message(STATUS "Gecode's FlatZinc library was not found, so fzn-qs is left out")
    return()
endif()

add_executable(fzn-qs
    annotations.cpp
    constraints.cpp
    definitions.cpp
    float_functions.cpp
    float_objective.cpp
    main.cpp
    model.cpp
    scheduling.cpp
)
target_link_libraries(fzn-qs PRIVATE qs::gecode QsGecode::flatzinc CLI11::CLI11 Threads::Threads)
target_compile_definitions(fzn-qs PRIVATE QS_VERSION="${PROJECT_VERSION}")

function(qs_write_solver_configuration file executable mznlib)
    configure_file(qs.msc.in ${file} @ONLY)
endfunction()

# For use without installing: MZN_SOLVER_PATH=build/share/minizinc/solvers
qs_write_solver_configuration(${PROJECT_BINARY_DIR}/share/minizinc/solvers/qs.msc
    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fzn-qs ${CMAKE_CURRENT_SOURCE_DIR}/mznlib)

if(QS_INSTALL)
    # MiniZinc resolves relative paths from the configuration's folder, so the prefix can be moved.
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_BINDIR
               BASE_DIRECTORY ${CMAKE_INSTALL_FULL_DATADIR}/minizinc/solvers
               OUTPUT_VARIABLE programs)
    qs_write_solver_configuration(${CMAKE_CURRENT_BINARY_DIR}/qs.msc ${programs}/fzn-qs ../qs)
    install(TARGETS fzn-qs)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qs.msc
            DESTINATION ${CMAKE_INSTALL_DATADIR}/minizinc/solvers)
    install(DIRECTORY mznlib/ DESTINATION ${CMAKE_INSTALL_DATADIR}/minizinc/qs)
endif()
