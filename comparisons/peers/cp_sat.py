"""Our models for OR-Tools' CP-SAT. Usage: cp_sat.py INSTANCE.json SEED CPU_SECONDS"""

import json
import sys
import time
from collections.abc import Callable
from itertools import combinations
from typing import Any, TypeAlias

from ortools.sat.python import cp_model

Model: TypeAlias = cp_model.CpModel
Variables: TypeAlias = list[cp_model.IntVar]
Instance: TypeAlias = dict[str, Any]


def integers(model: Model, count: int, least: int, most: int) -> Variables:
    return [model.NewIntVar(least, most, "") for _ in range(count)]


def permutation(model: Model, count: int, least: int = 0) -> Variables:
    values = integers(model, count, least, least + count - 1)
    model.AddAllDifferent(values)
    return values


def keep_off_lines(model: Model, columns: Variables, down: int, across: int) -> None:
    for step in (across, -across):
        model.AddAllDifferent([down * column + step * row for row, column in enumerate(columns)])


def board(model: Model, instance: Instance) -> Variables:
    columns = permutation(model, instance["n"])
    keep_off_lines(model, columns, 1, 1)
    return columns


def queens(model: Model, instance: Instance) -> Variables:
    n = instance["n"]
    columns = board(model, instance)
    for row, column in instance.get("given", []):
        model.Add(columns[row] == column)
    blocked: dict[int, list[int]] = {}
    for row, column in instance.get("blocked", []):
        blocked.setdefault(row, []).append(column)
    for row, closed in blocked.items():
        domain = cp_model.Domain.FromValues(closed).Complement()
        model.AddLinearExpressionInDomain(columns[row], domain)
    for side in instance.get("side_constraints", []):
        first, second, third = (columns[row] for row in side["rows"])
        if side["kind"] == "order":
            model.Add(first < second)
            model.Add(second < third)
        else:
            twos = model.NewIntVar(0, 2 * n if side["kind"] == "parity" else 0, "")
            model.Add(first + second + third == 2 * twos + side["value"])
    if "weights" in instance:
        paid = integers(model, n, 0, max(max(row) for row in instance["weights"]))
        for column, weights, weight in zip(columns, instance["weights"], paid):
            model.AddElement(column, weights, weight)
        model.Minimize(sum(paid))
    return columns


def superqueens(model: Model, instance: Instance) -> Variables:
    columns = board(model, instance)
    for down, across in ((1, 2), (2, 1)):
        allowed = cp_model.Domain.FromValues([-across, across]).Complement()
        for upper, lower in zip(columns, columns[down:]):
            model.AddLinearExpressionInDomain(upper - lower, allowed)
    return columns


def nightriders(model: Model, instance: Instance) -> Variables:
    columns = board(model, instance)
    keep_off_lines(model, columns, 1, 2)
    keep_off_lines(model, columns, 2, 1)
    return columns


def near(model: Model, instance: Instance) -> Variables:
    columns = board(model, instance)
    reach = instance["n"] // 4
    for upper, lower in zip(columns, columns[1:]):
        model.AddLinearConstraint(upper - lower, -reach, reach)
    return columns


def symmetric(model: Model, instance: Instance) -> Variables:
    columns = board(model, instance)
    for column, opposite in zip(columns, reversed(columns)):
        model.Add(column + opposite == instance["n"] - 1)
    return columns


def torus(model: Model, instance: Instance) -> Variables:
    # A Boolean for each square states the wrapped diagonals without a remainder.
    n = instance["n"]
    columns = integers(model, n, 0, n - 1)
    squares = [[model.NewBoolVar("") for _ in range(n)] for _ in range(n)]
    for column, row_of_squares in zip(columns, squares):
        model.AddExactlyOne(row_of_squares)
        model.AddMapDomain(column, row_of_squares)
    for step in (-1, 0, 1):
        for top in range(n):
            model.AddExactlyOne(squares[row][(top + step * row) % n] for row in range(n))
    return columns


def lines_of(cells: Variables, n: int) -> list[Variables]:
    rows = [cells[first:first + n] for first in range(0, n * n, n)]
    diagonals = [cells[::n + 1], [row[-1 - index] for index, row in enumerate(rows)]]
    return rows + [cells[first::n] for first in range(n)] + diagonals


def magic_square(model: Model, instance: Instance) -> Variables:
    n = instance["n"]
    cells = permutation(model, n * n, 1)
    for line in lines_of(cells, n):
        model.Add(sum(line) == n * (n * n + 1) // 2)
    return cells


def diagonal_latin(model: Model, instance: Instance) -> Variables:
    n = instance["n"]
    cells = integers(model, n * n, 1, n)
    for line in lines_of(cells, n):
        model.AddAllDifferent(line)
    return cells


def langford(model: Model, instance: Instance) -> Variables:
    n = instance["n"]
    places = permutation(model, 2 * n, 1)
    for number in range(n):
        model.Add(places[n + number] == places[number] + number + 2)
    return places


def assignment(model: Model, instance: Instance) -> Variables:
    # Each facility's site picks a row of distances, from which the other's site picks one.
    n, flows, distances = instance["n"], instance["flows"], instance["distances"]
    sites = permutation(model, n)
    longest = max(max(row) for row in distances)
    reaches = [integers(model, n, 0, longest) for _ in sites]
    for site, reach in zip(sites, reaches):
        for row, distance in zip(distances, reach):
            model.AddElement(site, row, distance)
    traffic = []
    for one, other in combinations(range(n), 2):
        distance = model.NewIntVar(0, longest, "")
        model.AddElement(sites[other], reaches[one], distance)
        traffic.append(flows[one][other] * distance)
    model.Minimize(sum(traffic))
    return sites


def salesman(model: Model, instance: Instance) -> list[cp_model.LinearExpr]:
    cities = range(instance["n"])
    legs = {(a, b): model.NewBoolVar("") for a in cities for b in cities if a != b}
    model.AddCircuit([(a, b, taken) for (a, b), taken in legs.items()])
    lengths = [instance["distances"][a][b] for a, b in legs]
    model.Minimize(cp_model.LinearExpr.WeightedSum(list(legs.values()), lengths))
    return [sum(b * legs[a, b] for b in cities if a != b) for a in cities]


MODELS: dict[str, Callable[[Model, Instance], Variables]] = {
    post.__name__.replace("_", "-"): post
    for post in (queens, superqueens, nightriders, near, symmetric, torus, magic_square,
                 diagonal_latin, langford, assignment, salesman)
}


def main(path: str, seed: str, cpu_seconds: str) -> None:
    with open(path, encoding="utf-8") as file:
        instance = json.load(file)
    model = Model()
    values = MODELS[instance["model"]](model, instance)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = int(seed) % 2**31
    if model.HasObjective():
        # The default portfolio has workers of both kinds, and a lone one must be the right kind.
        if instance["model"] == "assignment":
            solver.parameters.linearization_level = 0
            solver.parameters.cp_model_probing_level = 0
        else:
            solver.parameters.linearization_level = 2
        # It must stop by itself to hand in its best solution, and knows only wall time.
        solver.parameters.max_time_in_seconds = max(float(cpu_seconds) - time.process_time(), 0)
    status = solver.Solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        print([solver.Value(value) for value in values])
    elif status == cp_model.INFEASIBLE:
        print("UNSATISFIABLE")
    elif status == cp_model.MODEL_INVALID:
        sys.exit(model.Validate())
    print(f"%%%mzn-stat: nodes={solver.NumBranches()}")
    print(f"%%%mzn-stat: failures={solver.NumConflicts()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
