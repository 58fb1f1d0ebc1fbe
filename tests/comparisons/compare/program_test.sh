#!/usr/bin/env bash
# qs-compare as its users run it: program_test.sh CASE PROGRAM PROJECT_ROOT
set -euo pipefail
compare=$2
bench=$(dirname "$compare")/qs-bench
root=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "SKIPPED: $*"
    exit 77
}

needs() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# refused MESSAGE ARGUMENT...
refused() {
    local message=$1 status=0
    shift
    "$compare" "$@" 2>errors || status=$?
    ((status == 2)) || fail "$* gave exit code $status"
    grep -qF -- "$message" errors || fail "$* said: $(cat errors)"
}

wait_for() {
    for _ in {1..600}; do
        [[ ! -e $1 ]] || return 0
        sleep 0.05
    done
    fail "$1 never appeared"
}

# The records without what the machine decides.
essence() { sed -E 's/"seconds":[^,]*,"peak_kib":[0-9]+,"start_kib":[0-9]+,("(cpu|user)_seconds":[^,]*,)*//' "$@" | sort; }

test_bad_input() {
    local run=(run -o runs.jsonl)
    refused 'no solver "qs9"' "${run[@]}" --solvers qs9
    refused 'no experiment "tabels"' "${run[@]}" --experiments tabels
    refused '"bab" takes no part in scaling' "${run[@]}" --solvers bab
    refused '--sizes: "0"' "${run[@]}" --sizes 0
    refused '--sizes: "2.5"' "${run[@]}" --sizes 2.5
    refused 'write 3e6' "${run[@]}" --sizes 3,000,000
    refused '--seeds: "1"' "${run[@]}" --seeds 9-1
    refused '--time-limit: "nan"' "${run[@]}" --time-limit nan
    refused '--memory-limit: "1G"' "${run[@]}" --memory-limit 1G
    refused '--shard: "0/2"' "${run[@]}" --shard 0/2
    refused 'NAME=COMMAND' "${run[@]}" --command ./solver
    refused 'two solvers have the name "qs4"' "${run[@]}" --command qs4=true
    refused '--exit-codes: "other=10"' "${run[@]}" --command mine=true --exit-codes other=10
    refused '--exit-codes: "256"' "${run[@]}" --command mine=true --exit-codes mine=0,256
    refused 'needs {instance}' "${run[@]}" --command mine=true --experiments growth
    refused '--colour' "${run[@]}" --colour
    refused 'cannot open absent.jsonl' merge absent.jsonl -o runs.jsonl
    [[ ! -e runs.jsonl ]] || fail "a refused command made a results file"

    "$compare" "${run[@]}" --solvers core-qs4 --sizes 8 --seeds 1
    refused 'runs.jsonl:1: ' "${run[@]}" --solvers core-qs4 --sizes 8 --time-limit 7
    echo 'not a record' >>runs.jsonl
    cp runs.jsonl before
    refused 'runs.jsonl:2: ' "${run[@]}" --solvers core-qs4 --sizes 9
    refused 'runs.jsonl:2: ' report runs.jsonl -o report
    cmp runs.jsonl before
    [[ ! -e report ]] || fail "a refused report left files"
}

test_interruption() {
    local solver='slow=echo {seed} >>log; if [ {seed} = 2 ] && [ -e hold ]; then touch held; sleep 60; fi; echo 1 3 0 2'
    local run=(run -o runs.jsonl --command "$solver" --solvers slow --sizes 4 --seeds 1-3 --time-limit 90)
    touch hold
    for signal in TERM KILL; do
        rm -f held
        "$compare" "${run[@]}" &
        local campaign=$! status=0
        wait_for held
        refused 'another qs-compare is writing' "${run[@]}"
        kill "-$signal" "$campaign"
        wait "$campaign" || status=$?
        [[ $signal == KILL || $status == 3 ]] || fail "SIG$signal gave exit code $status"
    done
    rm hold
    printf '{"format":1,"experiment":"sca' >>runs.jsonl
    "$compare" "${run[@]}"
    [[ $(xargs <log) == "1 2 2 2 3" ]] || fail "the seeds ran in the order $(xargs <log)"
    [[ $(grep -c '^{"format":1,"experiment":"scaling".*"outcome":"solved"' runs.jsonl) == 3 ]] ||
        fail "$(cat runs.jsonl)"
}

test_parallel() {
    needs parallel
    local flags=(--experiments scaling tables --solvers core-qs2 core-qs4 textbook dfs-first-fail
        --sizes 8 20 50 --seeds 1-3 --time-limit 60)
    "$compare" run "${flags[@]}" -o whole.jsonl
    HOME=$scratch parallel --quote -j 2 "$compare" run "${flags[@]}" --shard {}/3 -o shard-{}.jsonl ::: 1 2 3
    "$compare" merge shard-*.jsonl -o merged.jsonl
    [[ $(wc -l <whole.jsonl) == 54 && $(cat shard-*.jsonl | wc -l) == 54 ]] || fail "not 54 runs"
    diff <(essence whole.jsonl) <(essence merged.jsonl)
}

test_every_experiment() {
    needs gnuplot
    local run=("$compare" run -o runs.jsonl --seeds 1)
    "${run[@]}" --experiments growth,scaling,collisions,tables,c2,c,pairs,distributions,completion,blocked \
        --sizes 10 --time-limit 60
    "${run[@]}" --experiments side-constraints,transition,hardest --sizes 20 --time-limit 60
    "${run[@]}" --experiments families/torus,families/langford --sizes 7 --time-limit 60
    "${run[@]}" --experiments strategies/queens --solvers schedule,backtracking --sizes 7 --time-limit 60
    "${run[@]}" --experiments variety --sizes 6 --time-limit 60
    "${run[@]}" --experiments weighted --solvers bab,qsbab --sizes 6 --time-limit 60
    "${run[@]}" --experiments weighted --solvers lns --sizes 6 --time-limit 1 # It never ends sooner.
    ! grep -E '"outcome":"(crashed|wrong|timed-out|out-of-memory)"' runs.jsonl || fail "a run failed"
    grep -q 'variety-closed-form.*"all_solutions":4,"distinct":1}' runs.jsonl || fail "variety"
    [[ $(grep -o '"objective":[0-9]*' runs.jsonl | head -n 2 | uniq | wc -l) == 1 ]] ||
        fail "bab and qsbab prove different optima"

    "${run[@]}" --experiments anytime/salesman --solvers bab,qsbab --sizes 5
    "$compare" report runs.jsonl -o report
    [[ $(grep -c '^## ' report/report.md) == 11 ]] || fail "sections: $(grep '^## ' report/report.md)"
    [[ $(wc -l <report/runs.csv) == $(($(wc -l <runs.jsonl) + 1)) ]] || fail "runs.csv lacks runs"
    mv runs.jsonl report/runs.csv
    refused 'would overwrite the results' report report/runs.csv -o report
}

test_release_1() {
    needs gnuplot
    local old=$root/tests/comparisons/compare/format-1.jsonl
    "$compare" run -o new.jsonl --solvers qs4 --sizes 8
    "$compare" merge "$old" new.jsonl -o all.jsonl
    "$compare" report all.jsonl -o report
    [[ $(wc -l <report/runs.csv) == 11 ]] || fail "$(cat report/runs.csv)"
    grep -q 'CPU time, or wall time in older runs' report/report.md || fail "the clocks pass for one"
}

test_terminal() {
    needs script
    local run=("$compare" run --solvers core-qs4 --sizes 8 --seeds 1-3)
    SHELL=$BASH script --quiet --return --command "$(printf '%q ' "${run[@]}") -o seen.jsonl" screen </dev/null
    grep -q '2 runs done, about 0:00:0. left: core-qs4 at n = 8' screen || fail "$(cat screen)"
    "${run[@]}" -o unseen.jsonl 2>errors
    ! grep -q 'left' errors || fail "progress went to a file"
}

test_manual() {
    local runs=("$root"/comparisons/results/*.jsonl)
    [[ -e ${runs[0]} ]] || skip "no runs are committed; scripts/compare --refresh records them"
    "$compare" manual "${runs[@]}" -o "$root" --check ||
        fail "run: qs-compare manual comparisons/results/*.jsonl -o ."
}

# Two boards of four rows in CSPLib's form; the second has none of its two solutions left.
write_csplib() {
    mkdir -p csplib/blocked csplib/diagonals
    echo 'letting n = 4 letting blocks = [[1, 2]]' >csplib/blocked/open.param
    echo 'letting n = 4 letting blocks = [[1, 2], [1, 3]]' >csplib/blocked/shut.param
    printf 'file n answer\nopen.param 4 %s\nshut.param 4 %s\n' "$@" >csplib/blocked.tsv
    echo 'file n diagonals answer' >csplib/diagonals.tsv
}

test_benchmarks() {
    write_csplib sat unsat
    "$bench" csplib-answers . -o runs.jsonl >printed
    grep -q '^| blocked | 4 | 2 | .* | 2 |$' printed || fail "$(cat printed)"
    "$bench" core fast swaps files count completion engine brancher schedule --sizes 5 --seeds 1 \
        -o runs.jsonl >>printed
    "$bench" hybrid --sizes 5 --seeds 1 --time-limit 0.3 -o runs.jsonl >>printed
    "$bench" families plain roomy --sizes 7 --seeds 1 --time-limit 0.1 -o runs.jsonl >>printed
    "$bench" threads --sizes 7 --seeds 1 --time-limit 0.1 -o runs.jsonl >>printed
    "$compare" run -o programs.jsonl --experiments bench-programs --sizes 3 --seeds 1 \
        --command 'langford=echo 2 3 1 4 6 5' --command 'magic-square=echo 1 2 3' 2>errors
    grep '"solver":"langford"' programs.jsonl | grep -q '"outcome":"solved"'
    grep '"solver":"magic-square"' programs.jsonl | grep -q '"outcome":"wrong"'
    "$bench" objectives --sizes 5 --seeds 1 --time-limit 0.1 -o runs.jsonl >>printed
    grep -q '^| loop | 5 | 10 |' printed || fail "$(cat printed)"
    [[ $(grep -c '"solver":"textbook"' runs.jsonl) == 1 ]] || fail "the baseline is not shared"

    # The page gets the tables that were printed, and keeps those of other subjects.
    install -D "$root/docs/benchmarks.md" docs/benchmarks.md
    ! "$compare" manual runs.jsonl -o . --check || fail "a stale page passed"
    "$compare" manual runs.jsonl -o .
    "$compare" manual runs.jsonl -o . --check
    ! grep -vxFf docs/benchmarks.md printed || fail "the page lacks these lines"
    diff <(sed -n '/minizinc:begin/,$p' docs/benchmarks.md) \
        <(sed -n '/minizinc:begin/,$p' "$root/docs/benchmarks.md")

    local answers status
    for answers in "sat sat" "unsat unsat"; do
        write_csplib "${answers% *}" "${answers#* }"
        status=0
        "$bench" csplib-answers ./csplib 2>errors || status=$?
        [[ $status == 1 && $(cat errors) == *": wrong: "* ]] || fail "$answers: $(cat errors)"
    done
    refused 'no experiment "bench-schedule/cots"' run -o more --experiments bench-schedule/cots
    refused '--data' run -o more --experiments bench-csplib
    refused 'would take days' run -o more --experiments bench-count --sizes 21
}

test_outside_benchmarks() {
    needs cadical
    needs minizinc
    needs fzn-gecode
    write_csplib sat unsat
    mkdir temporary
    export TMPDIR=$scratch/temporary
    "$bench" csplib . -o runs.jsonl
    [[ $(grep '"solver":"cadical"' runs.jsonl | grep -o '"outcome":"[a-z]*' | cut -d '"' -f 4 | xargs) == "solved unsolvable" ]] ||
        fail "$(cat runs.jsonl)"
    "$compare" run -o mzn.jsonl --experiments bench-minizinc/pairwise,bench-minizinc/matrix \
        --sizes 6 --seeds 1 --time-limit 60
    [[ $(grep -c '"outcome":"solved"' mzn.jsonl) == 5 ]] || fail "$(cat mzn.jsonl)"
    "$bench" minizinc-variants --sizes 5 --seeds 1 -o variants.jsonl >printed
    [[ $(grep -c '"outcome":"solved"' variants.jsonl) == 5 ]] || fail "$(cat variants.jsonl)"
    grep -q '^| shortest-tour | 5 | .* | 9 |$' printed || fail "$(cat printed)"
    rmdir temporary || fail "a run left files behind"
}

"test_$1"
