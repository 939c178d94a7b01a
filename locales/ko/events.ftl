## turret. "... 입력" 앞에 들어갑니다.

event-turret-by-power = { $who ->
        [attacker] 공격자를
       *[target] 공격 대상을
    } 공격력으로 고르는 것이 답을 좌우하는
event-turret-by-recency = { $who ->
        [attacker] 공격자를
       *[target] 공격 대상을
    } 최근 공격 시점으로 가리는 것이 답을 좌우하는
event-turret-by-sum = { $who ->
        [attacker] 공격자를
       *[target] 공격 대상을
    } 행+열로 가리는 것이 답을 좌우하는
event-turret-by-column = { $who ->
        [attacker] 공격자를
       *[target] 공격 대상을
    } 열로 가리는 것이 답을 좌우하는
event-turret-attacker-edge = { $side ->
        [top] 첫 행
        [bottom] 마지막 행
        [left] 첫 열
       *[right] 마지막 열
    }에 있는 공격자가 답을 좌우하는
event-turret-target-edge = { $side ->
        [top] 첫 행
        [bottom] 마지막 행
        [left] 첫 열
       *[right] 마지막 열
    }에 있는 공격 대상이 답을 좌우하는
event-turret-weakest-high = 가장 약한 포탑의 공격력도 5000 이상인
event-turret-target-in-line = 공격자와 같은 행이나 열에 있는 공격 대상이 답을 좌우하는
event-turret-attacker-one = 공격력이 1인 공격자가 답을 좌우하는
event-turret-attacker-stands = 부서진 포탑을 공격자에서 빼는 것이 답을 좌우하는
event-turret-attack-time = 누가 전에 공격했는지가 답을 좌우하는
event-turret-attack-order = 앞선 공격들의 순서가 답을 좌우하는
event-turret-attacker-strongest = 공격력이 오른 공격자가 가장 강해지는
event-turret-handicap = 공격자가 얻는 N+M이 답을 좌우하는
event-turret-handicap-exact = 공격자가 얻는 공격력이 정확히 N+M인 것이 답을 좌우하는
event-turret-handicap-added = 원래 공격력에 N+M을 더하는 것이 답을 좌우하는
event-turret-handicap-in-damage = 오른 공격력으로 피해를 주는 것이 답을 좌우하는
event-turret-handicap-kept = 오른 공격력이 유지되는 것이 답을 좌우하는
event-turret-laser-fired = 레이저를 쏘는
event-turret-laser-passes = 레이저가 다른 포탑을 거쳐 가는
event-turret-laser-not-shell = 레이저 경로를 찾아내는 것이 답을 좌우하는
event-turret-laser-far = 두 칸 이상의 레이저 경로가 답을 좌우하는
event-turret-laser-long = 여덟 칸이 넘는 레이저 경로가 답을 좌우하는
event-turret-laser-detour = 돌아가는 레이저 경로가 답을 좌우하는
event-turret-laser-blocked = 부서진 포탑이 레이저를 막는 것이 답을 좌우하는
event-turret-laser-one = 레이저가 공격력 1인 포탑을 지나는 것이 답을 좌우하는
event-turret-laser-tie = 여러 최단 경로 중 어느 것을 고르는지가 답을 좌우하는
event-turret-laser-again = 앞 턴에 탐색한 칸을 다시 탐색하는 것이 답을 좌우하는
event-turret-laser-move = 레이저가 { $way ->
        [right] 오른쪽으로
        [down] 아래로
        [left] 왼쪽으로
       *[up] 위로
    } 가는 것이 답을 좌우하는
event-turret-laser-wrap = 레이저가 { $side ->
        [top] 위쪽
        [bottom] 아래쪽
        [left] 왼쪽
       *[right] 오른쪽
    } 가장자리를 넘는 것이 답을 좌우하는
event-turret-path-first = 레이저 경로의 첫 포탑이 답을 좌우하는
event-turret-path-last = 레이저 경로에서 대상 바로 앞의 포탑이 답을 좌우하는
event-turret-path-middle = 레이저가 경로의 여러 포탑에 주는 피해가 답을 좌우하는
event-turret-path-spares-attacker = 공격자가 레이저에 피해를 입지 않는 것이 답을 좌우하는
event-turret-target-damage = 대상이 입는 { $weapon ->
        [shell] 포탄
       *[laser-damage] 레이저
    } 피해가 답을 좌우하는
event-turret-half-damage = { $weapon ->
        [shell] 포탄
       *[laser-damage] 레이저
    }의 절반 피해가 답을 좌우하는
event-turret-half-rounded = { $weapon ->
        [shell] 포탄
       *[laser-damage] 레이저
    }의 절반 피해를 내림하는 것이 답을 좌우하는
event-turret-shell-fired = 포탄을 던지는
event-turret-shell-at-edge = 포탄이 가장자리에 떨어지는
event-turret-shell-by-attacker = 포탄이 공격자 옆에 떨어지는
event-turret-shell-spares-attacker = 공격자가 포탄에 피해를 입지 않는 것이 답을 좌우하는
event-turret-shell-centre = 포탄 피해의 중심이 어디인지가 답을 좌우하는
event-turret-shell-in-line = 공격자와 같은 행이나 열에서 포탄 피해를 입는 포탑이 답을 좌우하는
event-turret-shell-cell = 대상의 { $way ->
        [up-left] 왼쪽 위
        [up] 위
        [up-right] 오른쪽 위
        [left] 왼쪽
        [right] 오른쪽
        [down-left] 왼쪽 아래
        [down] 아래
       *[down-right] 오른쪽 아래
    } 칸이 입는 포탄 피해가 답을 좌우하는
event-turret-shell-wrap = 포탄 피해가 { $side ->
        [top] 위쪽
        [bottom] 아래쪽
        [left] 왼쪽
       *[right] 오른쪽
    } 가장자리를 넘는 것이 답을 좌우하는
event-turret-ends-early = K턴이 되기 전에 게임이 끝나는
event-turret-two-left = 포탑이 둘만 남은 턴이 답을 좌우하는
event-turret-many-left = 포탑이 셋 이상 남은 턴이 답을 좌우하는
event-turret-last-turn = K번째 턴이 답을 좌우하는
event-turret-no-more-turns = K턴보다 한 턴 더 진행하면 답이 달라지는
event-turret-second-turn = 둘째 턴부터의 진행이 답을 좌우하는
event-turret-breaks = 포탑이 부서지는 것이 답을 좌우하는
event-turret-below-zero = 공격력이 음수가 되는 포탑이 답을 좌우하는
event-turret-exactly-zero = 공격력이 딱 0이 되는 포탑이 답을 좌우하는
event-turret-one-stands = 공격력 1로 버티는 포탑이 답을 좌우하는
event-turret-repaired = 정비가 답을 좌우하는
event-turret-not-repaired = { $who ->
        [attacker] 공격자가
        [target] 공격 대상이
        [path] 레이저 경로의 포탑이
       *[splash] 포탄 피해를 입은 포탑이
    } 정비받지 않는 것이 답을 좌우하는
event-turret-who-is-repaired = 누가 정비받는지가 답을 좌우하는
event-turret-broken-not-repaired = 부서진 포탑이 정비받지 않는 것이 답을 좌우하는
event-turret-repaired-later = 앞 턴에 공격에 관여했던 포탑의 정비가 답을 좌우하는
event-turret-one-repaired = 공격력이 1인 포탑의 정비가 답을 좌우하는
event-turret-repair-edge = { $side ->
        [top] 첫 행
        [bottom] 마지막 행
        [left] 첫 열
       *[right] 마지막 열
    }에 있는 포탑의 정비가 답을 좌우하는
event-turret-answer-highest = 마지막에 가장 높은 공격력을 가려내야 하는
event-turret-answer-row = 가장 강한 포탑이 사전순으로 가장 큰 행에 있지 않은
event-turret-answer-attacker = 마지막 공격자가 가장 강한 포탑으로 남는
event-turret-answer-edge = 마지막에 가장 강한 포탑이 { $side ->
        [top] 첫 행
        [bottom] 마지막 행
        [left] 첫 열
       *[right] 마지막 열
    }에 있는
event-turret-not-square = N과 M이 다른
event-turret-tall = 행이 열보다 많은
event-turret-wide = 열이 행보다 많은
event-turret-side-ten = N이나 M이 10인

## cards

event-sum-past-32-bits = 합이 32비트 정수 범위를 넘는
event-cards-exact-answer = 남긴 카드의 합이 딱 H인
event-cards-exact-discard = 카드를 버리고 나면 합이 딱 H가 되는
event-cards-impossible = 답에 -1이 있는
event-cards-impossible-at-start = 처음 카드로는 합이 모자라는
event-cards-impossible-after-draw = 카드를 뽑은 뒤에도 합이 모자라는
event-cards-counted = 합이 H에 이르는
event-cards-discard = 필요 없는 카드가 생기는
event-cards-discard-at-start = 처음 카드 중에 필요 없는 것이 있는
event-cards-discard-on-draw = 카드를 뽑아 필요 없는 카드가 생기는
event-cards-discard-several = 한 번에 여러 장을 버릴 수 있는
event-cards-discard-smallest = 어느 카드를 버리는지가 답을 좌우하는
event-cards-equal = 공격력이 같은 처음 카드들이 답을 좌우하는
event-cards-whole-hand = 처음 카드 중 첫 장이나 마지막 장이 답을 좌우하는
event-cards-one-is-enough = 카드 한 장으로 충분한
event-cards-several-needed = 카드가 여러 장 필요한
event-cards-every-line = Q+1줄을 출력해야 하는
event-cards-draw-changes = 카드를 뽑아 답이 바뀌는
event-cards-earlier-draw = 앞서 뽑은 카드가 답을 좌우하는
event-cards-sizes-differ = N과 Q가 다른

## defense

event-defense-exact = 마지막 병사까지 써서 라운드를 막는
event-defense-one-short = 병사가 딱 한 명 모자라 지는
event-defense-run-out = 병사가 모자라게 되는
event-defense-pay = 병사로 막는 라운드가 있는
event-defense-add-up = 여러 라운드에 걸쳐 병사가 줄어드는 것이 답을 좌우하는
event-defense-order = 라운드의 순서가 답을 좌우하는
event-defense-first-round = 첫 라운드의 적이 답을 좌우하는
event-defense-last-pass = 마지막 무적권이 답을 좌우하는
event-defense-no-more-passes = 무적권이 더 있으면 답이 달라지는
event-defense-second-pass = 무적권이 둘 이상 필요한
event-defense-pass-needed = 무적권이 필요한
event-defense-choice = 무적권을 어느 라운드에 쓰는지가 답을 좌우하는
event-defense-all-held = 모든 라운드를 막을 수 있는
event-defense-lost = 막지 못하는 라운드가 있는
event-defense-many-passes = 무적권이 라운드 수 이상인
