## The lead

check-lead-mistake = This program seems to { $doing } ({ $id }).
check-lead-suspect = This program seems to get the rule "{ $rule }" wrong: it fails where { $event }.
check-lead-hint = The cause is not certain. The rule "{ $rule }" is the likeliest, so take it as a hint.
check-evidence-exact = On all { $count } inputs tried where it matters, the program printed just what this mistake leads to.
check-evidence-trigger = Wrong on { $wrong } of { $with } inputs that can set off this mistake; on the others, nothing is left unexplained.
check-evidence-event = Wrong on { $wrong } of { $with } inputs where { $event }.
check-evidence-all-others = Right on all { $without } others.
check-evidence-some-others = Right on { $right } of { $without } others.
check-evidence-both = { $first } { $others }
rules-mistake = - { $id }: programs that { $doing }.

## Turret mistakes. Each completes "This program seems to ...".

mistake-turret-no-stop = { $form ->
        [handicap] give the last turret its handicap before ending the game
       *[any] go wrong once only one turret is left, most likely by playing on
    }
look-turret-no-stop = Count the standing turrets at the start of every turn, before an attacker is chosen, and leave the loop if there is one. Its power must still be printed.
mistake-turret-shell-hits-attacker = let a shell's splash damage the attacker too
look-turret-shell-hits-attacker = The loop over the target's eight neighbours must skip the attacker's cell, compared after wrapping.
mistake-turret-rows-columns-swapped = { $form ->
        [four] assume a 4×4 board somewhere
       *[any] mix up N and M somewhere
    }
look-turret-rows-columns-swapped = Rows go with N and columns with M in every %, loop bound and array size, and the handicap is N + M. Look for a 4 written in their place, too.
mistake-turret-min-sentinel = miss the weakest turret once every power is about 5000 or more
look-turret-min-sentinel = The starting value of the search for the minimum. Powers start at 5000 or less but grow past it, so start from a far larger number.
mistake-turret-stale-marks = { $form ->
        [took-part] keep the marks of who took part into the next turn, so that those turrets miss their repair
        [visited] keep the laser search's visited marks into the next turn
       *[any] keep one turn's marks into the next
    }
look-turret-stale-marks = Clear the visited array and the array of who took part at the start of every turn.
mistake-turret-column-tie = break the last tie, by column, the wrong way when choosing { $form ->
        [attacker] the attacker
        [target] the target
       *[any] the attacker or the target
    }
look-turret-column-tie = The fourth key of the comparison: the largest column for the attacker, the smallest for the target. It is the column, not the row.
mistake-turret-sum-tie = reverse or skip the tie-break by row + column when choosing { $form ->
        [attacker] the attacker
        [target] the target
       *[any] the attacker or the target
    }
look-turret-sum-tie = The third key of the comparison: the largest row + column for the attacker, the smallest for the target.
mistake-turret-recency = { $form ->
        [attacker] reverse or skip the tie-break by last attack when choosing the attacker
        [target] reverse or skip the tie-break by last attack when choosing the target
        [from-zero] store an attack in the first turn as time 0, the same as never
        [hit] store an attack time for turrets that were only hit
       *[any] fail to store when each turret last attacked, or compare it the wrong way
    }
look-turret-recency = Store the turn, counted from 1, for the attacker alone. In a tie the latest attacks, and the oldest is the target.
mistake-turret-direction-order = { $form ->
        [order] try the laser's four moves in the wrong order
        [typo] miss or mistype one of the laser's four moves
       *[any] have the laser's table of moves in the wrong order, or mistyped
    }
look-turret-direction-order = The table of moves. As (row, column) it must be (0,1), (1,0), (0,-1), (-1,0): right, down, left, up. The search must try all four.
mistake-turret-negative-alive = treat a turret whose power fell below 0 as standing
look-turret-negative-alive = Each test for a broken turret: it must be `<= 0`, not `== 0`. Or set the power to 0 after every kind of damage.
mistake-turret-shell-centre = spread a shell's splash around the wrong cell
look-turret-shell-centre = The cell that the eight offsets are added to. It must be the target's row and the target's column.
mistake-turret-repair-hit = repair { $form ->
        [target] the target
        [path] the turrets on the laser's path
        [splash] the turrets in a shell's splash
       *[any] turrets that were hit
    } too
look-turret-repair-hit = Where turrets are marked as having taken part. The attacker, the target, the whole path and the whole splash all need the mark.
mistake-turret-target-splashed = give the target of { $form ->
        [laser] a laser
        [shell] a shell
       *[any] an attack
    } the half damage, on top of the full or in its place
look-turret-target-splashed = The loop that deals half damage must leave out the target, which loses the full power once.
mistake-turret-path-from-target = choose among the shortest paths from the target's end
look-turret-path-from-target = Search from the attacker and remember where each cell was first reached from. Walking back from the target by distance picks another path.
mistake-turret-no-wrap = { $form ->
        [laser] stop the laser at an edge of the board
        [shell] cut a shell's splash off at an edge of the board
        [corner] miss the splash that wraps around a corner
       *[any] fail to wrap at an edge of the board
    }
look-turret-no-wrap = How a neighbour is found. Use (r + dr + N) % N and (c + dc + M) % M, each on its own, with no bounds check.
mistake-turret-no-detour = let the laser move only toward the target
look-turret-no-detour = The path search must try all four moves from every cell: the only way may lead away from the target first.
mistake-turret-path-cap = treat a long laser path as no path
look-turret-path-cap = A bound on the path's length, or the starting value of the best length. A winding path can cover much of the board.
mistake-turret-self-target = let the attacker pick itself as the target
look-turret-self-target = The search for the target must skip the attacker, which can be the strongest once it has its handicap.
mistake-turret-half-rounded-up = fail to round { $form ->
        [laser] the laser's
        [shell] the shell's
       *[any] the
    } half damage down
look-turret-half-rounded-up = The division by 2. It must drop the remainder: `//` in Python, Math.floor in JavaScript.

## Cards mistakes

mistake-cards-int-overflow = overflow a 32-bit sum
look-cards-int-overflow = The type of each sum of cards. Use `long long` in C and C++, `long` in Java.
mistake-cards-strictly-greater = { $form ->
        [discard] keep a card when the rest add up to exactly H
       *[any] treat a sum of exactly H as too little
    }
look-cards-strictly-greater = Each comparison with H: it must be `>=`, not `>`.
mistake-cards-single-discard = drop only one card where several can go
look-cards-single-discard = Dropping the smallest card needs a `while`, not an `if`: one large card can free several.
mistake-cards-first-answer-missing = skip the answer for the starting hand
look-cards-first-answer-missing = Print once before the first draw. There are Q + 1 lines in all.

## Defense mistakes

mistake-defense-passes-exceed-rounds = go wrong when there are as many passes as rounds, or more
look-defense-passes-exceed-rounds = Code that takes the first k waves, or returns k. The list may be shorter than k, and the answer is then its length.
mistake-defense-exact-soldiers-lose = count a round as lost when it leaves exactly 0 soldiers
look-defense-exact-soldiers-lose = The test for running out: the soldiers left must be `< 0`, not `<= 0`.
mistake-defense-refund-skips-current = give a pass to an earlier wave even when the current one is larger
look-defense-refund-skips-current = Push the current wave onto the heap before taking the largest out.
mistake-defense-local-greedy = { $form ->
        [at-once] spend the passes on the first rounds
        [when-stuck] spend a pass only on the round that it cannot pay for
       *[any] spend passes without looking back at earlier waves
    }
look-defense-local-greedy = A pass belongs on the largest wave so far, which may be an earlier one. Keep the waves in a heap.
mistake-defense-global-top-k = save passes for the largest waves of the whole list, reached or not
look-defense-global-top-k = A sort of the whole list. Choose the largest only among the rounds reached so far.
mistake-defense-refund-smallest = give passes to the smallest waves
look-defense-refund-smallest = Which way up the heap is. Python's heapq and Java's PriorityQueue give the smallest first; C++'s priority_queue gives the largest.
mistake-defense-refund-reused = use one wave again for a later pass
look-defense-refund-reused = A wave must leave the heap once it is used: pop it, do not only peek.
mistake-defense-int-overflow = overflow a 32-bit sum
look-defense-int-overflow = The type of each sum of waves. Use `long long` in C and C++, `long` in Java.

## Where to look when only the rule is known

look-turret-rule-grid = Array sizes, loop bounds and each %, for N and M in their right places.
look-turret-rule-stop = The turn loop: that it runs K times, and the count of standing turrets that ends it early.
look-turret-rule-attacker = The search for the weakest: which cells it visits, its starting value, and its four comparisons in order.
look-turret-rule-handicap = The line that adds N + M: that it changes the board, and comes before the damage is read.
look-turret-rule-target = The search for the strongest: which cells it visits, that it skips the attacker, and its four comparisons in order.
look-turret-rule-laser-path = The breadth-first search: its queue, its moves, which cells it may enter, and how the path is rebuilt.
look-turret-rule-laser-damage = The loop along the path: where it starts and ends, and how much each turret loses.
look-turret-rule-shell = The table of eight neighbours, which cells are skipped, and how much each turret loses.
look-turret-rule-break = Each comparison of a power with 0, and what is stored for a turret that breaks.
look-turret-rule-repair = The repair loop: which cells it visits, who is left out, and how much it adds.
look-turret-rule-answer = The final search for the highest power. It must cover every cell.
look-cards-rule-fewest = Which card is dropped and when, and that the sum changes with the heap. In JavaScript, sort() with no comparator sorts numbers as text.
look-cards-rule-exact = Each comparison with H, for an off-by-one.
look-cards-rule-impossible = What is printed when the sum falls short, both at the start and after a draw.
look-cards-rule-draws = The loop over the draws: how often it runs, that each card joins the hand, and where it prints.
look-cards-rule-range = The types of sums, and constants or array sizes that assume small values.
look-defense-rule-soldiers = How soldiers are subtracted, which rounds the loop visits, and that it stops at the first lost one.
look-defense-rule-exact = The comparison of the soldiers left with 0.
look-defense-rule-passes = How passes are counted, which wave gets one, and the order of the heap or sort. In JavaScript, sort() with no comparator sorts numbers as text.
look-defense-rule-answer = Each return: after a lost round, and after the last one.
look-defense-rule-range = The types of sums, array sizes, and the depth of any recursion.
