% What several files of this library use.

predicate gecode_count(array[int] of var int: x, var int: value, var int: occurrences);

% A count over 0 and 1 stays a sum, as the lines of a board must be to be recognised.
test qs_is_sum(array[int] of var int: x, var int: value) =
    is_fixed(value) /\ forall(v in x)(lb(v) >= 0 /\ ub(v) <= 1);

function var int: qs_count(array[int] of var int: x, var int: value) :: promise_total =
    if qs_is_sum(x, value) then
        sum(v in x)(if fix(value) = 1 then v elseif fix(value) = 0 then 1 - v else 0 endif)
    else
        let {
            var 0..length(x): occurrences :: is_defined_var;
            constraint gecode_count(x, value, occurrences) :: defines_var(occurrences);
        } in occurrences
    endif;

% Whether Gecode can afford a counter or a bin for each value between the bounds.
test qs_few_values(array[int] of var int: x) =
    if length(x) > 0 /\ forall(v in x)(has_bounds(v)) then
        ub_array(x) - lb_array(x) <= 1000 + 10 * length(x)
    else
        false
    endif;

% Gecode counts from 0, and pads an array that begins later.
test qs_can_pad(array[int] of var $T: x) =
    if length(x) = 0 then false else min(index_set(x)) in 0..1000 endif;
