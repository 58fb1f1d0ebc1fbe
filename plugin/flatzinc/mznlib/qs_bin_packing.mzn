include "qs_shared.mzn";

predicate gecode_bin_packing_load(array[int] of var int: load, array[int] of var int: bin,
                                  array[int] of int: weight, int: first_bin);

predicate qs_pack(array[int] of var int: load, array[int] of var int: bin,
                  array[int] of int: weight) =
    if length(load) = 0 \/ length(bin) = 0 then
        length(bin) = 0 /\ forall(l in load)(l = 0)
    else
        let {
            int: first = min(index_set(load));
            int: shift = if first in 0..1 then 0 else first endif;
        } in
        forall(b in bin)(b in index_set(load)) /\
        gecode_bin_packing_load(load, [b - shift | b in bin], weight, first - shift)
    endif;

% The bins settle the loads, so search need not.
predicate qs_pack_within(array[int] of int: capacity, array[int] of var int: bin,
                         array[int] of int: weight) =
    qs_pack(array1d(index_set(capacity), [
        let { var 0..min(c, sum(weight)): load :: is_defined_var } in load | c in capacity
    ]), bin, weight);
