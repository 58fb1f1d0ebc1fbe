target_sources(qs_core PRIVATE
    aliases.cpp
    annealing.cpp
    blame.cpp
    builder.cpp
    decisions.cpp
    finish.cpp
    grouping.cpp
    layout.cpp
    moves.cpp
    network.cpp
    repair.cpp
    search.cpp
    several_seeds.cpp
    start.cpp
    state.cpp
    translator.cpp
)
