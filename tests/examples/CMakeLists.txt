# qs_test_example(<name> <exit code> <pattern> <target> [<argument>...])
function(qs_test_example name status pattern target)
    add_test(NAME example-${name}
             COMMAND ${CMAKE_COMMAND} "-DCOMMAND=$<TARGET_FILE:${target}>;${ARGN}"
                     -DSTATUS=${status} "-DPATTERN=${pattern}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/run_example.cmake)
    set_tests_properties(example-${name} PROPERTIES TIMEOUT 120)
endfunction()

qs_test_example(drop-in 0 "1000 open queens.*by local search" drop-in 1000)
qs_test_example(drop-in-unsolvable 1 "solutions: 0" drop-in 3)
qs_test_example(drop-in-bad-size 2 "Usage" drop-in 3x)
qs_test_example(magic-square 0 "900 decision variables.*by swap search" magic-square)
qs_test_example(core-alone 0 "qs1: 10000 queens verified.*qs4: 10000.*92 solutions" core-alone)
qs_test_example(completion 0 "Nauck.*Nauck.*100000 queens verified.*by local search" completion)
qs_test_example(blocked-squares 0 "blocked: verified.*no solution exists" blocked-squares)
qs_test_example(side-constraint 0 "= 20000, .*777\n.*by (local|swap) search" side-constraint)
qs_test_example(weighted 0 "^BAB, 8 queens: weight 2729, optimal\nQSBAB, 8 queens: weight 2729, optimal.*QSBAB, 100" weighted)
qs_test_example(portfolio 0 "500 queens verified" portfolio)
qs_test_example(home-made-start 0 "verified, after a start that left [1-9][0-9][0-9]" home-made-start)
qs_test_example(min-conflicts 0 "verified.*min-conflicts: [^\n]* 1 solutions" min-conflicts)
qs_test_example(bandit 0 "200 solutions verified.*backtracking:.*steering:" bandit)

if(NOT TARGET queens)
    return()
endif()

foreach(size 20000 2e4 20,000 20_000)
    qs_test_example(queens-size-${size} 0 "20000 queens verified.*by local search" queens ${size})
endforeach()
foreach(size 0 -4 2.5 many 1e30)
    qs_test_example(queens-bad-size-${size} 2 "queens: the size" queens ${size})
endforeach()
qs_test_example(queens-too-large 2 "memory" queens -model pairwise 1e7)
qs_test_example(queens-unknown-flag 2 "unexpected '-fast'" queens 8 -fast)

foreach(search qs1 qs2 qs3 qs4)
    qs_test_example(queens-${search} 0 "verified.*work: +${search}:" queens -search ${search} 300)
endforeach()
qs_test_example(queens-dfs 0 "verified: 0 4 7 5 2 6 1 3\n" queens 8 -search dfs -branching input)
foreach(model distinct pairwise mixed lean)
    qs_test_example(queens-${model} 0 "solutions: +92\n.*8 open queens"
                    queens -model ${model} -solutions 0 -mode stat 8)
endforeach()
qs_test_example(queens-time 0 "time limit reached" queens -time 50 -solutions 0 40)
qs_test_example(queens-restarts 0 "1000 queens verified" queens -restart luby 1000)
qs_test_example(queens-assets 0 "1000 queens verified" queens -assets 3 1000)
qs_test_example(queens-threads 0 "1000 queens verified" queens -assets 3 -threads 3 1000)

add_test(NAME example-queens-seed
         COMMAND sh -c "board() { \"$0\" -seed $1 30 | grep verified; }
                        test \"$(board 1)\" = \"$(board 1)\" && test \"$(board 1)\" != \"$(board 2)\""
                 $<TARGET_FILE:queens>)
