target_sources(qs_gecode PRIVATE
    auction.cpp
    backtracking.cpp
    bidding.cpp
    blackboard.cpp
    board_search.cpp
    constrained_queens.cpp
    core_search.cpp
    custom.cpp
    exact_search.cpp
    further_variables.cpp
    neighbourhoods.cpp
    side_constraints.cpp
    steer.cpp
    steering.cpp
    sub_board.cpp
    team.cpp
)
