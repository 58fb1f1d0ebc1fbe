% Tasks that are absent, or take no time, take no resource.
predicate qs_cumulative(array[int] of var int: start, array[int] of var int: duration,
                        array[int] of var int: usage, array[int] of var bool: present,
                        var int: capacity);
predicate qs_disjunctive(array[int] of var int: start, array[int] of var int: duration,
                         array[int] of var bool: present);
% For sizes that are not negative.
predicate qs_diffn(array[int] of var int: x, array[int] of var int: y,
                   array[int] of var int: width, array[int] of var int: height);

function array[int] of var int: qs_starts(array[int] of var opt int: start) =
    [deopt(task) | task in start];

% If `strict`, a task that takes no time may still not fall inside another.
predicate qs_one_at_a_time(array[int] of var int: start, array[int] of var int: duration,
                           array[int] of var bool: present, bool: strict) =
    forall(d in duration)(d >= 0) /\ qs_disjunctive(start, duration, present) /\
    forall(i in index_set(start) where strict /\ lb(duration[i]) <= 0,
           j in index_set(start) where j > i \/ lb(duration[j]) > 0) (
        present[i] /\ present[j] ->
            start[i] + duration[i] <= start[j] \/ start[j] + duration[j] <= start[i]
    );

% If `strict`, a box without area may still not lie inside another. Boxes that Gecode cannot take
% are kept apart pair by pair.
predicate qs_boxes_apart(array[int] of var int: x, array[int] of var int: y,
                         array[int] of var int: width, array[int] of var int: height,
                         bool: strict) =
    let {
        set of int: plain =
            {i | i in index_set(x) where min(lb(width[i]), lb(height[i])) >= 1 - strict};
    } in
    if card(plain) > 1 then
        qs_diffn([x[i] | i in plain], [y[i] | i in plain], [width[i] | i in plain],
                 [height[i] | i in plain])
    endif /\
    forall(i in index_set(x) diff plain, j in index_set(x) where j > i \/ j in plain) (
        exists(k in {i, j} where not strict)(width[k] = 0 \/ height[k] = 0) \/
        x[i] + width[i] <= x[j] \/ x[j] + width[j] <= x[i] \/
        y[i] + height[i] <= y[j] \/ y[j] + height[j] <= y[i]
    );
