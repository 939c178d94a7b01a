## The lead

check-lead-mistake = This program seems to { $doing } ({ $id }).
check-lead-accepted = This program seems to { $doing } ({ $id }). The judge's tests miss this and accept such programs, but the page allows the input below.
check-lead-suspect = This program seems to get { $name } ({ $rule }) wrong: it fails where { $event }.
check-lead-hint = It fails on inputs where { $event }. The best guess is { $name } ({ $rule }).
check-other-mistake = It also seems to { $doing } ({ $id }). Mend the above and check again to see an input for that.
check-evidence-exact = On all { $count } inputs tried where it matters, the program printed just what this mistake leads to.
check-evidence-mostly-exact = On { $count } of the { $with } inputs tried where it matters, the program printed just what this mistake leads to. It has another fault as well.
check-evidence-trigger = Wrong on { $wrong } of { $with } inputs that can set off this mistake.
check-evidence-event = Wrong on { $wrong } of { $with } inputs where { $event }.
check-evidence-all-others = Right on all { $without } others.
check-evidence-some-others = Right on { $right } of { $without } others.
check-evidence-both = { $first } { $others }
rules-mistake = - { $id }: programs that { $doing }.

## An event of several problems

event-sum-past-32-bits = the numbers add up to more than 32 bits hold
