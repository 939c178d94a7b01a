## Quantities with a limit

quantity-rows = the number of rows N
quantity-columns = the number of columns M
quantity-turns = the number of turns K
quantity-power = a turret's power
quantity-standing = the number of standing turrets
quantity-games = the number of games T
quantity-health = the sum to reach H
quantity-hand = the size of the starting hand N
quantity-draws = the number of draws Q
quantity-cards = the number of cards N + Q
quantity-card = a card's power
quantity-soldiers = the number of soldiers n
quantity-passes = the number of passes k
quantity-rounds = the number of rounds
quantity-wave = a wave

## Any command

label-error = error
label-note = note
beyond-judge = { $quantity } is { $value }, outside the judge's limits ({ $min } to { $max })
beyond-judge-strict = { $excess }. Leave out --strict to get the answer all the same.
batch-unsupported = --batch is the exam's many-games form, which only turret has
write-failed = could not write { $path }: { $cause }
standard-output = the output
progress-solving = solving
