# qs_add_example(<name> <source> <library>...) builds bin/<name>.
function(qs_add_example name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

qs_add_example(drop-in drop_in.cpp qs::gecode)
qs_add_example(core-alone core_alone.cpp qs::core)
qs_add_example(completion completion.cpp qs::gecode qs_models)
qs_add_example(blocked-squares blocked_squares.cpp qs::gecode qs_models)
qs_add_example(side-constraint side_constraint.cpp qs::gecode qs_models)
qs_add_example(weighted weighted.cpp qs::gecode qs_models)
qs_add_example(portfolio portfolio.cpp qs::gecode qs_models)
qs_add_example(home-made-start home_made_start.cpp qs::gecode qs_models)

if(TARGET qs::driver)
    qs_add_example(queens queens.cpp qs::driver qs_models qs_support fmt::fmt)
    target_sources(queens PRIVATE queens_options.cpp)
endif()
