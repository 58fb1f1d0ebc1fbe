% The FlatZinc built-ins that Gecode's interpreter lacks, in terms of those that it has.

predicate gecode_int_pow(var int: base, int: exponent, var int: power);

% A case for each exponent up to 30. Gecode fails a power that overflows even in a case that does
% not apply, so each case sees the base only when it applies. Beyond 30 only -1, 0 and 1 have a
% power among Gecode's integers, and a negative exponent means 1 div base^-exponent.
predicate int_pow(var int: base, var int: exponent, var int: power) =
    forall(k in dom(exponent) intersect 0..30) (
        exponent = k -> power = qs_power([1, base][1 + (exponent = k)], k)
    ) /\
    if lb(exponent) < 0 \/ ub(exponent) > 30 then
        (exponent > 30 -> base in -1..1) /\
        (exponent < 0 -> base != 0) /\
        (exponent in 0..30 \/
         power = [0, abs(base), base][1 + (base in -1..1) * (1 + abs(exponent mod 2))])
    endif;

function var int: qs_power(var int: base, int: exponent) :: promise_total =
    let {
        var int: power :: is_defined_var;
        constraint gecode_int_pow(base, exponent, power) :: defines_var(power);
    } in power;

predicate float_ne_reif(var float: x, var float: y, var bool: holds) =
    let { var bool: equal } in float_eq_reif(x, y, equal) /\ bool_not(equal, holds);

predicate float_lin_ne(array[int] of float: a, array[int] of var float: x, float: c) =
    float_ne(sum(i in index_set(x))(a[i] * x[i]), c);

predicate float_lin_ne_reif(array[int] of float: a, array[int] of var float: x, float: c,
                            var bool: holds) =
    let { var bool: equal } in float_lin_eq_reif(a, x, c, equal) /\ bool_not(equal, holds);

predicate qs_float_element(var int: index, array[int] of var float: x, var float: chosen) =
    index in index_set(x) /\ forall(i in index_set(x))(index = i -> chosen = x[i]);

predicate array_var_float_element(var int: index, array[int] of var float: x, var float: chosen) =
    qs_float_element(index, x, chosen);

predicate array_float_element(var int: index, array[int] of float: x, var float: chosen) =
    qs_float_element(index, x, chosen);
