## Any problem

answer-is = Answer: { $answer }
list-more = { $items } and { $more } more
grids-unsupported = --grids prints the boards of turret, and { $problem } has no board
turns-malformed = --turns takes a range such as 3..7, 3.. or ..7, or one number, not "{ $text }"
turns-backwards = --turns { $first }..{ $last } runs backwards. Did you mean { $last }..{ $first }?
turns-none = this game has no { $unit }s for --turns to pick
turns-outside = --turns asks for { $unit } { $step }, but this game's { $unit }s are { $first } to { $last }
turns-too-far = on a board this large it would take too long to get to that turn. --turns can start at turn { $furthest } at the latest.
turns-left-out = ... { $count } { $unit }{ $count ->
        [one] {""}
       *[other] s
    } left out. To see more: --turns { $first }..{ $last }

## Turret

turret-setting = { $rows } x { $columns } board, { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
turret-legend = A attacker   T target   > v < ^ laser   * shell   x breaks now   . broken
turret-board-too-large = The board is too large to draw. --grids prints it after each turn.
turret-start = Start
turret-turn = Turn { $number }
turret-board-attack = the attack
turret-board-after = after the turn
turret-label-attacker = attacker
turret-label-handicap = handicap
turret-label-target = target
turret-label-laser = laser
turret-label-shell = shell
turret-label-damage = damage
turret-label-broken = broken
turret-label-repair = repair
turret-tie-power = { $count } tied at power { $value }
turret-tie-last-attack = { $who } { $value ->
        [0] yet to attack
       *[other] last attacking in turn { $value }
    }
turret-tie-sum = { $who } at row + column = { $value }
turret-tie-column = { $who } in column { $value }
turret-tie-all = all
turret-tie-some = { $count } of them
turret-after-ties = { $ties }; { $reason }
turret-alone = { $cell } is the only choice
turret-unranked = { $cell } is chosen
turret-lowest-power = { $cell } has the lowest power, { $value }
turret-highest-power = { $cell } has the highest power, { $value }
turret-lowest-last-attack = { $cell } { $value ->
        [0] alone has never attacked
       *[other] attacked longest ago (turn { $value })
    }
turret-highest-last-attack = { $cell } attacked most recently (turn { $value })
turret-lowest-sum = { $cell } has the smallest row + column
turret-highest-sum = { $cell } has the largest row + column
turret-lowest-column = { $cell } has the smallest column
turret-highest-column = { $cell } has the largest column
turret-laser = { $count ->
        [0] aimed at the attacker itself
        [one] 1 move { $arrows }
       *[other] { $count } moves { $arrows }
    }{ $wraps ->
        [0] {""}
        [one] {" "}(wraps around an edge)
       *[other] {" "}(wraps around an edge { $wraps } times)
    }
turret-shell = no path for a laser, so a shell lands on { $cell }{ $spared ->
        [true] ; the attacker is in its area but is not hurt
       *[false] {""}
    }
turret-hit-target = the target loses { $damage }: { $hit }
turret-hit-by-laser = the path loses { $damage }: { $hits }
turret-hit-by-shell = the area loses { $damage }: { $hits }
turret-repair = { $count ->
        [one] 1 turret gains
       *[other] { $count } turrets gain
    } { $gain }: { $cells }
turret-no-repair = none
turret-end-turns = { $turns ->
        [0] K is 0, so no turn is played.
        [one] The game ends because its one turn has been played.
       *[other] The game ends because all { $turns } turns have been played.
    }
turret-end-at-once = No turn is played, because { turret-standing }.
turret-end-early = The game ends after turn { $played } of { $turns }, because { turret-standing }.
turret-standing = { $standing ->
        [0] no turret stands
        [one] only one turret stands
       *[other] only { $standing } turrets stand
    }
turret-end-unknown = The game is too large to trace to its end. For its answer, use banrye solve.
turret-answer = Answer: { $answer }, the highest power left, at { $cell }

## Cards

cards-setting = H = { $health }, { $hand } in hand, { $draws } to draw
cards-idea = The largest cards are kept, just enough of them to reach H. A smaller card is never needed again, since a draw only adds choices.
cards-draw = draw
cards-card = card
cards-answer = answer
cards-sum = sum vs H
cards-kept = kept
cards-discarded = no longer needed
cards-start = start
cards-many = { $count } cards, { $largest } to { $smallest }
cards-reached = { $draw ->
        [0] The starting hand already reaches H, so no answer is -1.
       *[other] The cards first reach H at draw { $draw }. Every answer before that is -1.
    }
cards-never-reached = All the cards together fall short of H, so every answer is -1.

## Defense

defense-setting = { $soldiers } { $soldiers ->
        [one] soldier
       *[other] soldiers
    }, { $passes } { $passes ->
        [one] pass
       *[other] passes
    }, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
defense-idea = One best plan: the passes go to the largest waves among the rounds that are held, and soldiers pay for the rest.
defense-round = round
defense-wave = enemies
defense-plan = plan
defense-soldiers-left = soldiers left
defense-passes-left = passes left
defense-by-soldiers = soldiers
defense-by-pass = pass
defense-by-lost = not held
defense-by-unreached = not reached
defense-all-held = Every round is held, so no plan can hold more.
defense-shortfall = No plan holds round { $round }. The waves up to it add up to { $enemies }. { $passes ->
        [0] With no pass,
        [one] A pass on the largest takes away { $passed }, so
       *[other] Passes on the { $passes } largest take away { $passed }, so
    } soldiers must pay { $needed }, which is more than n = { $soldiers }.

## Writing a page

page-written = wrote { $path }. Open it in a browser.
page-needs-file = --html takes the name of a file to write, such as game.html
page-no-folder = --html cannot write there, because there is no folder { $folder }
page-is-folder = { $path } is a folder. Give --html the name of a file, such as game.html.
page-would-overwrite = { $path } exists and is not a banrye page, so it was left as it is. Give --html another name, such as game.html.
page-too-many-turns = a page holds at most { $most } turns of this board, and this would be { $count }. Pick some with --turns, such as --turns { $first }..{ $last }.
page-board-too-large = a page draws boards of up to { $side } x { $side }. For this one, leave out --html and pick turns with --turns, or use --grids or --json.

## On a page

page-dark = Dark theme
page-none = none
page-needs-script = The figures need JavaScript. Open this file in a browser.
page-input-too-long = The input is too long to repeat here.
page-part = This shows only { $unit }s { $first } to { $last } of { $all }. To see others, give banrye explain --turns.
replay-play = Play
replay-pause = Pause
replay-previous-turn = Previous turn
replay-previous-phase = Previous phase
replay-next-phase = Next phase
replay-next-turn = Next turn
replay-speed = Speed
replay-slider = Turn
replay-link = A link to this moment
replay-board = The board, as the words beside it describe
replay-turn = Turn { $number } of { $played }
replay-end = Result
replay-phase-attacker = Attacker
replay-phase-target = Handicap and target
replay-phase-attack = Attack
replay-phase-repair = Repair
replay-key-area = shell area
replay-key-tied = same power
replay-key-differs = differs
replay-keys = ← → one phase · Shift + ← → one turn · Space plays · Home, End
replay-right = By the rules: { $answer }
replay-mistaken = With the mistake: { $answer }
replay-agreed = The two replays are the same through turn { $turn }.
chart-empty = This game has nothing to draw.
chart-keys = Point at a bar, or press ← →, for its details.
cards-chart-bars = The kept cards against H
cards-chart-line = The answer
cards-chart-slider = Draw
cards-chart-step = { $draw ->
        [0] The starting hand
       *[other] After draw { $draw }
    }
cards-chart-sampled = Abridged: one draw in every { $stride } is shown. To see each draw, pick fewer with --turns.
cards-key-enough = kept cards that reach H
cards-key-drawn = the card just drawn
cards-key-short = short of H, so -1
defense-chart-bars = Enemies in each round
defense-chart-line = Soldiers left
defense-chart-slider = Round
defense-chart-round = Round { $round }
defense-chart-rounds = Rounds { $first } to { $last }
defense-chart-averaged = Abridged: a bar is the average of up to { $stride } rounds. To see each round, pick fewer with --turns.
defense-passes-used = passes used
defense-key-soldiers = held by soldiers
defense-key-pass = ★ held by a pass
defense-key-lost = × not held
defense-key-unreached = not reached
