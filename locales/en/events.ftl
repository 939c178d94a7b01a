## Turret. Each completes "inputs where ...".

event-turret-by-power = the answer depends on choosing the { $who ->
        [attacker] attacker
       *[target] target
    } by power
event-turret-by-recency = the answer depends on a tie for { $who ->
        [attacker] attacker
       *[target] target
    } that the last attack settles
event-turret-by-sum = the answer depends on a tie for { $who ->
        [attacker] attacker
       *[target] target
    } that row + column settles
event-turret-by-column = the answer depends on a tie for { $who ->
        [attacker] attacker
       *[target] target
    } that the column settles
event-turret-attacker-edge = the answer depends on an attacker in the { $side ->
        [top] top row
        [bottom] bottom row
        [left] first column
       *[right] last column
    }
event-turret-target-edge = the answer depends on a target in the { $side ->
        [top] top row
        [bottom] bottom row
        [left] first column
       *[right] last column
    }
event-turret-weakest-high = even the weakest turret has 5000 or more
event-turret-target-in-line = the answer depends on a target in the attacker's row or column
event-turret-attacker-one = the answer depends on an attacker of power 1
event-turret-attacker-stands = the answer depends on broken turrets not attacking
event-turret-attack-time = the answer depends on who has attacked before
event-turret-attack-order = the answer depends on the order of earlier attacks
event-turret-attacker-strongest = the handicap makes the attacker the strongest
event-turret-handicap = the answer depends on the handicap
event-turret-handicap-exact = the answer depends on the handicap's exact size
event-turret-handicap-added = the answer depends on the handicap being added to the old power
event-turret-handicap-in-damage = it matters that the damage includes the handicap
event-turret-handicap-kept = the answer depends on the attacker keeping its handicap
event-turret-laser-fired = a laser is fired
event-turret-laser-passes = a laser passes through another turret
event-turret-laser-not-shell = the answer depends on the laser finding its path
event-turret-laser-far = the answer depends on a laser path of two moves or more
event-turret-laser-long = the answer depends on a laser path of more than eight moves
event-turret-laser-detour = the answer depends on a detour of the laser
event-turret-laser-blocked = the answer depends on broken turrets blocking the laser
event-turret-laser-one = the answer depends on the laser reaching a turret of power 1
event-turret-laser-tie = the answer depends on the choice among equally short paths
event-turret-laser-again = the answer depends on searching the same cells in a later turn
event-turret-laser-move = the answer depends on the laser moving { $way ->
        [right] right
        [down] down
        [left] left
       *[up] up
    }
event-turret-laser-wrap = the answer depends on the laser wrapping at the { $side ->
        [top] top
        [bottom] bottom
        [left] left
       *[right] right
    } edge
event-turret-path-first = the answer depends on the first turret on the laser's path
event-turret-path-last = the answer depends on the turret just before the laser's target
event-turret-path-middle = the answer depends on the laser hurting more than one turret on its way
event-turret-path-spares-attacker = the answer depends on the laser not hurting the attacker
event-turret-target-damage = the answer depends on the { $weapon ->
        [shell] shell
       *[laser-damage] laser
    }'s damage to its target
event-turret-half-damage = the answer depends on the { $weapon ->
        [shell] shell
       *[laser-damage] laser
    }'s half damage
event-turret-half-rounded = the answer depends on rounding the { $weapon ->
        [shell] shell
       *[laser-damage] laser
    }'s half damage
event-turret-shell-fired = a shell is fired
event-turret-shell-at-edge = a shell lands at an edge
event-turret-shell-by-attacker = a shell lands next to the attacker
event-turret-shell-spares-attacker = the answer depends on the splash sparing the attacker
event-turret-shell-centre = the answer depends on where the splash is centred
event-turret-shell-in-line = the answer depends on a splashed turret in the attacker's row or column
event-turret-shell-cell = the answer depends on the splash { $way ->
        [up-left] above and left of
        [up] above
        [up-right] above and right of
        [left] left of
        [right] right of
        [down-left] below and left of
        [down] below
       *[down-right] below and right of
    } the target
event-turret-shell-wrap = the answer depends on the splash wrapping at the { $side ->
        [top] top
        [bottom] bottom
        [left] left
       *[right] right
    } edge
event-turret-ends-early = the game ends before turn K
event-turret-two-left = the answer depends on a turn with just two turrets standing
event-turret-many-left = the answer depends on a turn with three or more turrets standing
event-turret-last-turn = the answer depends on turn K being played
event-turret-no-more-turns = one turn more than K would change the answer
event-turret-second-turn = the answer depends on the turns after the first
event-turret-breaks = the answer depends on a turret breaking
event-turret-below-zero = the answer depends on a turret that falls below 0
event-turret-exactly-zero = the answer depends on a turret that falls to exactly 0
event-turret-one-stands = the answer depends on a turret standing with power 1
event-turret-repaired = the answer depends on a repair
event-turret-not-repaired = the answer depends on { $who ->
        [attacker] the attacker
        [target] the target
        [path] a turret on the laser's path
       *[splash] a splashed turret
    } not being repaired
event-turret-who-is-repaired = the answer depends on who is repaired
event-turret-broken-not-repaired = the answer depends on broken turrets not being repaired
event-turret-repaired-later = the answer depends on repairing a turret that took part in an earlier turn
event-turret-one-repaired = the answer depends on repairing a turret of power 1
event-turret-repair-edge = the answer depends on a repair in the { $side ->
        [top] top row
        [bottom] bottom row
        [left] first column
       *[right] last column
    }
event-turret-answer-highest = the highest power must be picked out at the end
event-turret-answer-row = the highest power is not in the row that sorts last
event-turret-answer-attacker = the last attacker ends as the strongest
event-turret-answer-edge = the strongest turret at the end is in the { $side ->
        [top] top row
        [bottom] bottom row
        [left] first column
       *[right] last column
    }
event-turret-not-square = N and M differ
event-turret-tall = there are more rows than columns
event-turret-wide = there are more columns than rows
event-turret-side-ten = N or M is 10

## Cards

event-sum-past-32-bits = the numbers add up to more than 32 bits hold
event-cards-exact-answer = the kept cards add up to exactly H
event-cards-exact-discard = dropping a card leaves exactly H
event-cards-impossible = some answer is -1
event-cards-impossible-at-start = the starting hand falls short
event-cards-impossible-after-draw = the hand still falls short after a draw
event-cards-counted = the hand reaches H
event-cards-discard = some card is not needed
event-cards-discard-at-start = the starting hand has a card to spare
event-cards-discard-on-draw = a draw leaves a card to spare
event-cards-discard-several = several cards can go at once
event-cards-discard-smallest = the answer depends on which card is dropped
event-cards-equal = the answer depends on equal cards in the starting hand
event-cards-whole-hand = the answer depends on the first or last card of the starting hand
event-cards-one-is-enough = one card is enough
event-cards-several-needed = several cards are needed
event-cards-every-line = Q + 1 lines are due
event-cards-draw-changes = a draw changes the answer
event-cards-earlier-draw = the answer depends on an earlier draw
event-cards-sizes-differ = N and Q differ

## Defense

event-defense-exact = a round is held with the last soldier
event-defense-one-short = a round is lost for want of one soldier
event-defense-run-out = the soldiers run out
event-defense-pay = some round is held by soldiers
event-defense-add-up = the answer depends on losses adding up over the rounds
event-defense-order = the answer depends on the order of the rounds
event-defense-first-round = the answer depends on the first wave
event-defense-last-pass = the answer depends on the last pass
event-defense-no-more-passes = another pass would change the answer
event-defense-second-pass = more than one pass is needed
event-defense-pass-needed = a pass is needed
event-defense-choice = the answer depends on which rounds get a pass
event-defense-all-held = every round can be held
event-defense-lost = some round is lost
event-defense-many-passes = there is a pass for every round
