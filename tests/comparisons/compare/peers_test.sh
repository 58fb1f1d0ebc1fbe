#!/usr/bin/env bash
# The peers' models against our own solvers: peers_test.sh PEER|missing|command PROGRAM PROJECT_ROOT
set -euo pipefail
peer=$1
compare=$2
root=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Where `scripts/compare --peers` puts it.
installed=$(dirname "$compare")/../peers/bin/python3
[[ ! -x $installed ]] || export QS_CP_SAT_PYTHON=${QS_CP_SAT_PYTHON:-$installed}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

run() { "$compare" run -o runs.jsonl --quiet --time-limit 60 "$@"; }

# Each run of the solver in the experiments, with its outcome and any objective.
answers_of() {
    grep -E "\"experiment\":\"($2)\",\"solver\":\"$1\"" runs.jsonl |
        grep -oE '"(experiment|n|seed|outcome|objective)":[^,}]*' | xargs
}

# agrees OURS EXPERIMENT FLAG...
agrees() {
    run --solvers "$1,$peer" --experiments "${@:2}"
    [[ $(answers_of "$peer" "$2") == "$(answers_of "$1" "$2")" ]] || fail "$(cat runs.jsonl)"
}

case $peer in
    missing)
        QS_CP_SAT_PYTHON=false run --solvers cp-sat,qs4 --sizes 8 2>errors
        grep -q 'cp-sat is skipped: it is not installed' errors || fail "$(cat errors)"
        [[ $(cut -d '"' -f 10 runs.jsonl | uniq) == qs4 ]] || fail "$(cat runs.jsonl)"
        exit
        ;;
    command)
        command -v clingo >/dev/null || exit 77
        # The manual's example, and under the name of a peer, which it replaces.
        ln -s "$root/comparisons" .
        peer=clingo
        agrees core-exact hardest/blocked --sizes 16 --seeds 1-6 --exit-codes clingo=10,20,30 \
            --command 'clingo=clingo --stats comparisons/peers/queens.lp {facts}'
        agrees bab weighted --sizes 7 --seeds 1 --exit-codes clingo=30 \
            --command 'clingo=clingo comparisons/peers/queens.lp {facts}'
        exit
        ;;
esac

run --solvers "$peer" --sizes 1-4,40 --seeds 1 2>errors
if grep 'is skipped' errors; then exit 77; fi
[[ $(answers_of "$peer" scaling | grep -oE 'outcome:[a-z-]*' | cut -d : -f 2 | xargs) == "solved unsolvable unsolvable solved solved" ]] ||
    fail "$(cat runs.jsonl)"
tail -n 1 runs.jsonl | grep -q '"failures":[0-9].*"version":"' || fail "$(tail -n 1 runs.jsonl)"
agrees core-exact hardest/blocked --sizes 16 --seeds 1-6
agrees core-exact hardest/given --sizes 20 --seeds 1-6
[[ $peer == cadical ]] || agrees qs-complete side-constraints --sizes 30 --seeds 1-3
[[ $peer == cadical || $peer == gprolog ]] || agrees bab weighted --sizes 7 --seeds 1
[[ $peer == cp-sat ]] || exit 0
for family in superqueens nightriders near symmetric torus; do
    agrees dfs "families/$family" --sizes 12,13 --seeds 1
done
for family in magic-square langford diagonal-latin; do
    agrees dfs "families/$family" --sizes 2-5 --seeds 1
done
