include "qs_bin_packing.mzn";

predicate fzn_bin_packing(int: c, array[int] of var int: bin, array[int] of int: w) =
    if qs_few_values(bin) then
        let { set of int: bins = lb_array(bin)..ub_array(bin) } in
        qs_pack_within(array1d(bins, [c | b in bins]), bin, w)
    else
        forall(own in bin)(sum(i in index_set(bin))(w[i] * (bin[i] = own)) <= c)
    endif;
