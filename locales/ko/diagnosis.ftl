## 첫 문장

check-lead-mistake = 이 코드는 { $doing } 것 같습니다({ $id }).
check-lead-suspect = "{ $rule }" 규칙을 잘못 구현한 것 같습니다. { $event } 입력에서 틀립니다.
check-lead-hint = 원인을 확신할 수는 없습니다. "{ $rule }" 규칙이 가장 의심되니 힌트로 참고하세요.
check-evidence-exact = 이 실수로 답이 달라지는 입력 { $count }개를 넣어 보니, 모두 이 실수를 했을 때 나오는 바로 그 오답을 출력했습니다.
check-evidence-trigger = 이 실수가 드러날 수 있는 입력 { $with }개 중 { $wrong }개에서 틀렸고, 나머지 입력에는 설명되지 않는 오답이 없습니다.
check-evidence-event = { $event } 입력 { $with }개 중 { $wrong }개에서 틀렸습니다.
check-evidence-all-others = 그렇지 않은 입력 { $without }개는 모두 맞았습니다.
check-evidence-some-others = 그렇지 않은 입력 { $without }개 중에서는 { $right }개를 맞혔습니다.
check-evidence-both = { $first } { $others }
rules-mistake = - { $id }: { $doing } 실수

## turret의 실수. "이 코드는 ... 것 같습니다"에 들어갑니다.

mistake-turret-no-stop = { $form ->
        [handicap] 포탑이 하나만 남았는데도 공격력을 올린 뒤에 게임을 끝내는
       *[any] 포탑이 하나만 남았을 때 턴을 계속 진행하거나 잘못 끝내는
    }
look-turret-no-stop = 매 턴 공격자를 고르기 전에 남은 포탑을 세어, 하나뿐이면 반복문을 빠져나오는지 보세요. 그때도 남은 포탑의 공격력을 출력해야 합니다.
mistake-turret-shell-hits-attacker = 포탄의 주변 피해를 공격자에게도 주는
look-turret-shell-hits-attacker = 대상 주위 8칸을 도는 반복문에서 공격자의 칸을 건너뛰는지 보세요. 좌표는 반대편으로 넘긴 뒤에 비교해야 합니다.
mistake-turret-rows-columns-swapped = { $form ->
        [four] 어딘가에서 격자를 4×4로 가정한
       *[any] 어딘가에서 N과 M을 바꿔 쓴
    }
look-turret-rows-columns-swapped = % 연산, 반복문 범위, 배열 크기마다 행에는 N, 열에는 M을 썼는지, 공격력은 N+M만큼 올렸는지 보세요. N이나 M 자리에 4를 적은 곳이 없는지도 보세요.
mistake-turret-min-sentinel = 모든 포탑의 공격력이 5000 안팎을 넘으면 가장 약한 포탑을 찾지 못하는
look-turret-min-sentinel = 최솟값을 찾을 때의 초깃값을 보세요. 공격력은 처음에만 5000 이하이고 그 뒤로는 더 커지므로, 훨씬 큰 수로 시작해야 합니다.
mistake-turret-stale-marks = { $form ->
        [took-part] 공격에 관여했다는 표시를 다음 턴까지 남겨 두어 정비를 빠뜨리는
        [visited] 레이저 경로 탐색의 방문 표시를 다음 턴까지 남겨 두는
       *[any] 한 턴의 표시를 다음 턴까지 남겨 두는
    }
look-turret-stale-marks = 방문 배열과 공격에 관여한 포탑을 적는 배열을 매 턴 새로 초기화하는지 보세요.
mistake-turret-column-tie = { $form ->
        [attacker] 공격자를
        [target] 공격 대상을
       *[any] 공격자나 공격 대상을
    } 고를 때 마지막 기준인 열을 잘못 비교하는
look-turret-column-tie = 네 번째 비교 기준을 보세요. 공격자는 열이 큰 쪽, 공격 대상은 열이 작은 쪽입니다. 행이 아니라 열입니다.
mistake-turret-sum-tie = { $form ->
        [attacker] 공격자를
        [target] 공격 대상을
       *[any] 공격자나 공격 대상을
    } 고를 때 행+열 비교를 거꾸로 하거나 빠뜨린
look-turret-sum-tie = 세 번째 비교 기준을 보세요. 공격자는 행+열이 큰 쪽, 공격 대상은 행+열이 작은 쪽입니다.
mistake-turret-recency = { $form ->
        [attacker] 공격자를 고를 때 최근 공격 시점 비교를 거꾸로 하거나 빠뜨린
        [target] 공격 대상을 고를 때 최근 공격 시점 비교를 거꾸로 하거나 빠뜨린
        [from-zero] 첫 턴의 공격을 시점 0으로 기록해 공격한 적 없는 포탑과 구별하지 못하는
        [hit] 공격을 받기만 한 포탑에도 공격 시점을 기록하는
       *[any] 최근 공격 시점을 기록하지 않거나 거꾸로 비교하는
    }
look-turret-recency = 공격자에게만, 1부터 센 턴 번호를 기록하는지 보세요. 공격력이 같으면 가장 최근에 공격한 포탑이 공격자, 가장 오래된 포탑이 공격 대상입니다.
mistake-turret-direction-order = { $form ->
        [order] 레이저의 네 방향을 잘못된 순서로 탐색하는
        [typo] 레이저의 네 방향 중 하나를 빠뜨렸거나 잘못 적은
       *[any] 레이저의 방향 배열을 잘못된 순서로 적었거나 오타를 낸
    }
look-turret-direction-order = 방향 배열을 보세요. (행, 열)로 (0,1), (1,0), (0,-1), (-1,0), 곧 우, 하, 좌, 상 순서여야 하고, 탐색에서 네 방향을 모두 봐야 합니다.
mistake-turret-negative-alive = 공격력이 음수가 된 포탑을 부서지지 않은 것으로 보는
look-turret-negative-alive = 부서졌는지 검사하는 곳마다 `== 0`이 아니라 `<= 0`인지 보세요. 피해를 준 뒤 음수를 모두 0으로 바꿔도 됩니다.
mistake-turret-shell-centre = 포탄의 주변 피해를 엉뚱한 칸 주위에 주는
look-turret-shell-centre = 여덟 방향을 더하는 기준 좌표가 공격 대상의 행과 열인지 보세요.
mistake-turret-repair-hit = { $form ->
        [target] 공격 대상
        [path] 레이저 경로에 있던 포탑
        [splash] 포탄의 주변 피해를 입은 포탑
       *[any] 피해를 입은 포탑
    }까지 정비하는
look-turret-repair-hit = 공격에 관여한 포탑을 표시하는 곳을 보세요. 공격자, 공격 대상, 레이저 경로, 포탄 범위의 포탑을 모두 표시해야 합니다.
mistake-turret-target-splashed = { $form ->
        [laser] 레이저의
        [shell] 포탄의
       *[any] 공격
    } 대상에게 절반 피해를 더 주거나 절반만 주는
look-turret-target-splashed = 절반 피해를 주는 반복문에 공격 대상이 들어가지 않는지 보세요. 대상은 공격력만큼 한 번만 피해를 입습니다.
mistake-turret-path-from-target = 최단 경로가 여럿일 때 공격 대상 쪽에서부터 방향을 고르는
look-turret-path-from-target = 공격자에서 탐색을 시작하고, 각 칸에 처음 도착했을 때의 이전 칸을 기록하세요. 대상에서 거리만 보고 거슬러 가면 다른 경로가 나옵니다.
mistake-turret-no-wrap = { $form ->
        [laser] 레이저가 가장자리를 넘어가지 못하게 하는
        [shell] 포탄의 주변 피해를 가장자리 너머로 넘기지 않는
        [corner] 모서리에서 대각선으로 넘어가는 포탄 피해를 빠뜨리는
       *[any] 가장자리에서 반대편으로 넘어가지 않는
    }
look-turret-no-wrap = 이웃 칸을 구하는 식을 보세요. 범위 검사 없이 (r + dr + N) % N과 (c + dc + M) % M을 각각 적용해야 합니다.
mistake-turret-no-detour = 레이저를 대상에 가까워지는 방향으로만 움직이는
look-turret-no-detour = 경로 탐색이 모든 칸에서 네 방향을 다 보는지 확인하세요. 대상에서 멀어졌다가 돌아오는 길뿐일 수도 있습니다.
mistake-turret-path-cap = 긴 레이저 경로를 없는 경로로 보는
look-turret-path-cap = 경로 길이의 상한이나 최단 거리의 초깃값을 보세요. 구불구불한 경로는 N+M보다 훨씬 길 수 있습니다.
mistake-turret-self-target = 공격자가 자기 자신을 공격 대상으로 고르게 하는
look-turret-self-target = 공격 대상을 찾을 때 공격자를 빼는지 보세요. 공격력이 오른 공격자가 가장 강해질 수 있습니다.
mistake-turret-half-rounded-up = { $form ->
        [laser] 레이저의 절반
        [shell] 포탄의 절반
       *[any] 절반
    } 피해를 내림하지 않는
look-turret-half-rounded-up = 2로 나누는 곳을 보세요. 몫만 써야 합니다. Python은 `//`, JavaScript는 Math.floor입니다.

## cards의 실수

mistake-cards-int-overflow = 카드의 합이 32비트 정수 범위를 넘쳐 버리는
look-cards-int-overflow = 카드의 합을 담는 변수의 자료형을 보세요. C와 C++는 `long long`, Java는 `long`을 써야 합니다.
mistake-cards-strictly-greater = { $form ->
        [discard] 나머지 카드의 합이 딱 H일 때 카드를 버리지 않는
       *[any] 합이 딱 H일 때 모자란다고 보는
    }
look-cards-strictly-greater = H와 비교하는 곳마다 `>`가 아니라 `>=`인지 보세요.
mistake-cards-single-discard = 여러 장을 버릴 수 있을 때도 한 장만 버리는
look-cards-single-discard = 가장 작은 카드를 버리는 곳이 `if`가 아니라 `while`인지 보세요. 큰 카드 한 장으로 여러 장이 필요 없어질 수 있습니다.
mistake-cards-first-answer-missing = 처음 가진 카드에 대한 답을 출력하지 않는
look-cards-first-answer-missing = 카드를 뽑기 전에 한 번 출력하는지 보세요. 출력은 모두 Q+1줄입니다.

## defense의 실수

mistake-defense-passes-exceed-rounds = 무적권이 라운드 수 이상일 때를 잘못 처리하는
look-defense-passes-exceed-rounds = 앞의 k개 라운드를 꺼내거나 k를 반환하는 곳을 보세요. enemy가 k보다 짧을 수 있고, 그때 답은 enemy의 길이입니다.
mistake-defense-exact-soldiers-lose = 병사가 딱 0명 남는 라운드를 막지 못한 것으로 보는
look-defense-exact-soldiers-lose = 병사가 모자라는지 검사하는 곳이 `<= 0`이 아니라 `< 0`인지 보세요.
mistake-defense-refund-skips-current = 이번 라운드의 적이 더 많을 때도 지난 라운드에 무적권을 쓰는
look-defense-refund-skips-current = 힙에서 가장 큰 값을 꺼내기 전에 이번 라운드의 적을 먼저 넣는지 보세요.
mistake-defense-local-greedy = { $form ->
        [at-once] 무적권을 앞 라운드부터 바로 써 버리는
        [when-stuck] 병사가 모자란 바로 그 라운드에만 무적권을 쓰는
       *[any] 지난 라운드를 돌아보지 않고 무적권을 쓰는
    }
look-defense-local-greedy = 무적권은 지금까지 적이 가장 많았던 라운드에 써야 하고, 그것은 지난 라운드일 수 있습니다. 적의 수를 힙에 넣어 두세요.
mistake-defense-global-top-k = 도달하지 못할 라운드까지 포함해 적이 가장 많은 라운드에 무적권을 배정하는
look-defense-global-top-k = enemy 전체를 정렬하는 곳을 보세요. 지금까지 도달한 라운드 중에서만 골라야 합니다.
mistake-defense-refund-smallest = 적이 가장 적은 라운드에 무적권을 쓰는
look-defense-refund-smallest = 힙의 방향을 보세요. Python의 heapq와 Java의 PriorityQueue는 작은 값부터, C++의 priority_queue는 큰 값부터 꺼냅니다.
mistake-defense-refund-reused = 한 라운드의 적을 무적권 계산에 거듭 쓰는
look-defense-refund-reused = 한 번 쓴 값은 힙에서 빼야 합니다. 들여다보기만 하지 않고 pop하는지 보세요.
mistake-defense-int-overflow = 적의 수의 합이 32비트 정수 범위를 넘쳐 버리는
look-defense-int-overflow = 적의 수의 합을 담는 변수의 자료형을 보세요. C와 C++는 `long long`, Java는 `long`을 써야 합니다.

## 규칙만 알아냈을 때 볼 곳

look-turret-rule-grid = 배열 크기, 반복문 범위, % 연산에서 N과 M을 제자리에 썼는지 보세요.
look-turret-rule-stop = 턴 반복문이 K번 도는지, 남은 포탑을 세어 일찍 끝내는 조건이 맞는지 보세요.
look-turret-rule-attacker = 가장 약한 포탑을 찾는 부분에서 훑는 범위, 초깃값, 네 가지 비교의 순서와 방향을 보세요.
look-turret-rule-handicap = N+M을 더하는 줄이 격자의 값을 바꾸는지, 피해량을 읽기 전에 실행되는지 보세요.
look-turret-rule-target = 가장 강한 포탑을 찾는 부분에서 훑는 범위, 공격자를 빼는지, 네 가지 비교의 순서와 방향을 보세요.
look-turret-rule-laser-path = BFS의 큐, 방향 배열, 지나갈 수 있는 칸의 조건, 경로를 되짚는 부분을 보세요.
look-turret-rule-laser-damage = 경로를 따라 피해를 주는 반복문의 시작과 끝, 각 포탑이 입는 피해량을 보세요.
look-turret-rule-shell = 여덟 방향 배열, 건너뛰는 칸의 조건, 각 포탑이 입는 피해량을 보세요.
look-turret-rule-break = 공격력을 0과 비교하는 곳들과, 부서진 포탑에 어떤 값을 넣는지 보세요.
look-turret-rule-repair = 정비 반복문이 훑는 범위, 빼는 포탑의 조건, 더하는 값을 보세요.
look-turret-rule-answer = 마지막에 가장 높은 공격력을 찾는 부분이 모든 칸을 보는지 확인하세요.
look-cards-rule-fewest = 어느 카드를 언제 버리는지, 힙이 바뀔 때 합도 함께 바뀌는지 보세요. JavaScript의 sort()는 비교 함수가 없으면 수를 문자열로 정렬합니다.
look-cards-rule-exact = H와 비교하는 곳마다 등호와 ±1을 보세요.
look-cards-rule-impossible = 합이 모자랄 때 무엇을 출력하는지, 처음과 카드를 뽑은 뒤 모두 보세요.
look-cards-rule-draws = 카드를 뽑는 반복문이 몇 번 도는지, 뽑은 카드를 손에 넣는지, 언제 출력하는지 보세요.
look-cards-rule-range = 합의 자료형과, 값이 작다고 가정한 상수나 배열 크기를 보세요.
look-defense-rule-soldiers = 병사를 빼는 식, 반복문이 도는 라운드의 범위, 막지 못한 라운드에서 바로 멈추는지 보세요.
look-defense-rule-exact = 남은 병사를 0과 비교하는 곳을 보세요.
look-defense-rule-passes = 무적권을 세는 방법, 어느 라운드에 쓰는지, 힙이나 정렬의 순서를 보세요. JavaScript의 sort()는 비교 함수가 없으면 수를 문자열로 정렬합니다.
look-defense-rule-answer = 반환하는 곳마다, 라운드를 막지 못했을 때와 끝까지 막았을 때의 값을 보세요.
look-defense-rule-range = 합의 자료형, 배열 크기, 재귀의 깊이를 보세요.
