## Verdicts

verdict-passed = Passed
verdict-wrong-answer = Wrong answer
verdict-extra-output = Extra output
verdict-runtime-error = Runtime error
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-output-limit = Output limit exceeded
verdict-compile-error = Compile error
check-outcome-wrong-answer = The program's answer is wrong on the input below. No one rule stands out as the cause.
check-outcome-extra-output = The answer is right, but other lines are printed with it, and the judge counts them. Remove the debug prints, or send them to standard error.
check-outcome-runtime-error = The program crashes on this input.
check-outcome-time-limit = The program does not finish this input within the limit of { $seconds } s.
check-outcome-hangs = The program does not finish even this small input in { $seconds } s. Look for a loop that never ends, such as a search that does not mark where it has been.
check-outcome-memory-limit = The program needs more than { $memory } MB on this input.
check-outcome-output-limit = The program prints more than { $output } MB on this input. Look for a print in a loop that does not end.
check-outcome-compile-error = The file does not compile, so no input was tried.

## Stages

stage-building = getting the solution ready
stage-given = samples and given inputs
stage-tiny = the very smallest inputs
stage-aimed = inputs aimed at a rule
stage-random = random inputs
stage-large = the largest and slowest inputs
stage-shrinking = found a counterexample; making it smaller
stage-timing = timing a few sizes
stage-diagnosing = found a counterexample; looking for its cause
stage-writing = writing files

## A pass

check-passed = No counterexample among { $count } inputs:
check-slowest = The slowest took { $seconds } s of the { $limit } s allowed.
check-near-limit = Warning: the slowest took { $seconds } s, near the limit of { $limit } s. A slower judge may time it out.
check-memory = The most memory used was { $used } MB of { $limit } MB.
check-no-proof = That is no proof that the program is right. --seed { $seed } tries other inputs.

## A failure

check-label-rule = Rule
check-label-look = Look at
check-label-evidence = Evidence
check-label-input = Input
check-label-arguments = As the judge's arguments
check-label-output = Output
check-label-line = line
check-label-expected = expected
check-label-actual = yours
check-label-compiler = The compiler says
check-label-stderr = The program's error output
check-label-sanitizer = Where it goes wrong, found with sanitizers
check-label-timings = Time by size
check-label-right-way = What should happen
check-label-explain = To follow it step by step
check-label-repeat = To repeat this check
check-first-difference = first difference
check-nothing = (nothing)
check-more-lines = ... { $count } more { $count ->
        [one] line
       *[other] lines
    }
check-expected-was = The right answer: { $answer }
check-input-saved = All { $bytes } bytes of it are in this file:
check-input-not-on-page = The input is too long for this page. The report in the terminal names the file that holds it.
check-departs = With fewer turns the program's answer is right; it first departs in turn { $turn }.
check-departs-later = The mistake first acts in turn { $parts }, and shows in the answer from turn { $turn }.
check-other-suspects = Other rules that may be involved: { $rules }. `banrye rules { $problem }` states them.

## A slow program

check-size-turret = { $size } cells
check-size-cards = { $size } cards
check-size-defense = { $size } rounds
check-took = { $seconds } s
check-stopped-at = stopped after { $seconds } s
check-growth-linear = The time grows about as fast as the size, so the method may be fine. Look at slow input and output first.
check-growth-quadratic = Twice the size takes about four times as long, which suggests O(n²). Look for a sort, a scan or a copy of the whole list inside a loop.
check-growth-cubic = Twice the size takes about eight times as long, which suggests O(n³). Look for loops three deep.
check-growth-exponential = A slightly larger input takes far longer. That suggests trying every choice or path, or a loop that does not end.

## Advice

check-try-batch = This program seems to be written for the exam's form: a count T, then T games, each answered as "#1 answer". Check it again with --batch.
check-few-cases = This program is slow to start, so there was time for only a few inputs. --cases 2000 tries more, and takes longer.
check-fails-sample = This program gives no answer even to the sample. Is it a solution to { $problem }, and does it read the input in the form that `banrye rules { $problem }` shows?
check-try-without-batch = This program seems to read one game, with no count before it. Check it again without --batch.
check-state-leaks = It takes more than one game to make this program fail. Look for a board, mark or attack time that is not reset between games.
check-narrow-long = A platform difference, not your mistake: `long` has 32 bits on this computer and 64 on the judge. The result below is with the judge's. Write `long long` to get the same on both.
check-input-unfair = { $path }: { $excess }. A solution is checked only on inputs that the judge could give.
check-input-empty = { $path } holds no game
check-watching = watching { $path }; save it to check again, or press Ctrl-C to stop
check-saved = saved; checking again

## gen

rules-shapes = Shapes for `banrye gen --shape`
gen-unknown-shape = { $problem } has no shape named "{ $shape }". It has: { $shapes }
gen-too-many = --count can be at most { $most }
gen-would-overwrite = { $path } already exists with other content, and was left as it is. Choose another folder.
gen-written = { $folder } has { $count } { $count ->
        [one] pair
       *[other] pairs
    } of .in and .out files
