## Headings

rules-source = source
rules-other-names = other names
rules-rules = Rules
rules-forms = Input and output
rules-input = input
rules-output = output
rules-limits = Limits
rules-quantity = quantity
rules-judge = the judge gives
rules-engine = banrye answers
rules-range = { $min } to { $max }
rules-samples = Samples
rules-next = To watch the rules at work on an input: banrye explain { $problem } FILE
rules-list-next = For a problem's rules, limits and samples: banrye rules PROBLEM

## Turret

title-turret = Destroy the Turret
source-turret = Codetree "포탑 부수기" (Samsung, first half of 2023)
input-of-turret = N M K, then N lines of M powers each. A 0 is a turret that is already broken.
output-of-turret = One number.
rule-turret-grid = Turrets fill N rows and M columns, and N need not equal M. Stepping off any edge leads to the opposite one.
rule-turret-stop = Once a single turret is left, nothing more happens, however many of the K turns remain.
rule-turret-attacker = The attacker is the unbroken turret of least power. Among equals, prefer the latest to have attacked (time 0 if it never has), then the greater row + column, then the greater column.
rule-turret-handicap = Before it fires, the attacker's power rises by N + M, and the rise is permanent.
rule-turret-target = The target is the unbroken turret of greatest power, never the attacker itself. Among equals, prefer the one that has gone longest without attacking, then the lesser row + column, then the lesser column.
rule-turret-laser-path = A laser goes from attacker to target in the fewest moves, across edges if need be but never through a broken turret. Where such routes part, counting from the attacker, it prefers right, down, left and up, in that order.
rule-turret-laser-damage = A laser takes the attacker's full power from the target, and half of it, rounded down, from each turret in between.
rule-turret-shell = When no laser can get through, a shell takes the attacker's full power from the target, and half of it, rounded down, from the eight cells around the target, across edges too. It does no harm to the attacker.
rule-turret-break = A turret whose power falls to 0 or less breaks, and takes no further part in the game.
rule-turret-repair = A turn ends by adding 1 to every unbroken turret that had no part in it: not the attacker, the target, or any other that took damage.
rule-turret-answer = The answer is the power of the strongest turret when the game is over.

## Cards

title-cards = Card Game (Hard)
source-cards = Baekjoon 32143 "카드 게임 (Hard)"
input-of-cards = H; then N Q; then the N cards of the starting hand on one line; then the Q drawn cards, one a line.
output-of-cards = Q + 1 lines: the answer for the starting hand, then one after each draw.
rule-cards-fewest = An answer is the smallest number of cards in hand that it takes to make a total of at least H, using no card twice.
rule-cards-exact = A total equal to H counts as reaching it.
rule-cards-impossible = While even the whole hand adds up to less than H, the answer is -1.
rule-cards-draws = The starting hand gets an answer, and so does each draw. The hand only grows: giving an answer spends no card.
rule-cards-range = A total of cards can be too large for a 32-bit integer.

## Defense

title-defense = Defense Game
source-defense = Programmers 142085 "디펜스 게임"
input-of-defense = n k, then the enemies of each round on one line. The judge passes the same to solution(n, k, enemy).
output-of-defense = One number, which solution returns.
rule-defense-soldiers = Rounds are fought in order, and each uses up one of the n soldiers for every enemy in it. The first round that cannot be held ends the game.
rule-defense-exact = A round is held even if it leaves no soldier at all.
rule-defense-passes = A pass holds a round without losing a soldier. There are k passes, and they may go to any rounds.
rule-defense-answer = The answer is the number of rounds that the best plan holds. It never exceeds the number of rounds, even with passes to spare.
rule-defense-range = A total of enemies can be too large for a 32-bit integer.
