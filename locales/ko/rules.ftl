## 제목

rules-source = 출처
rules-other-names = 다른 이름
rules-rules = 규칙
rules-forms = 입력과 출력
rules-input = 입력
rules-output = 출력
rules-limits = 제한
rules-quantity = 값
rules-judge = 문제의 제한
rules-engine = banrye가 푸는 범위
rules-range = { $min } ~ { $max }
rules-samples = 예제
rules-next = 규칙이 적용되는 과정을 보려면: banrye explain { $problem } 입력파일
rules-list-next = 문제의 규칙, 제한, 예제를 보려면: banrye rules 문제

## 포탑 부수기

title-turret = 포탑 부수기
source-turret = 코드트리 (삼성 2023년 상반기 기출)
input-of-turret = 첫 줄에 N M K, 이어서 N줄에 공격력이 M개씩. 0은 이미 부서진 포탑입니다.
output-of-turret = 수 하나.
rule-turret-grid = 포탑은 N행 M열 격자에 놓여 있고, N과 M은 다를 수 있습니다. 어느 가장자리로 나가든 반대편으로 이어집니다.
rule-turret-stop = 부서지지 않은 포탑이 하나만 남으면, K턴이 다 지나지 않았어도 그 즉시 게임이 끝납니다.
rule-turret-attacker = 부서지지 않은 포탑 중 공격력이 가장 낮은 포탑이 공격자입니다. 같으면 가장 최근에 공격한 포탑(공격한 적이 없으면 시점 0), 행+열이 큰 포탑, 열이 큰 포탑 순으로 고릅니다.
rule-turret-handicap = 공격자는 공격하기 전에 공격력이 N+M만큼 오르고, 오른 공격력은 그 뒤에도 유지됩니다.
rule-turret-target = 공격자를 뺀 부서지지 않은 포탑 중 공격력이 가장 높은 포탑이 공격 대상입니다. 같으면 공격한 지 가장 오래된 포탑, 행+열이 작은 포탑, 열이 작은 포탑 순으로 고릅니다.
rule-turret-laser-path = 레이저는 부서진 포탑을 피해 공격자에서 대상까지 최단 경로로 가며, 가장자리를 넘어갈 수 있습니다. 최단 경로가 여럿이면 공격자에서 출발해 우, 하, 좌, 상 순으로 먼저 움직이는 경로를 고릅니다.
rule-turret-laser-damage = 레이저를 맞은 대상은 공격자의 공격력만큼, 그 사이 경로에 있는 포탑은 그 절반(2로 나눈 몫)만큼 피해를 입습니다.
rule-turret-shell = 레이저 경로가 없으면 포탄을 던져, 대상은 공격자의 공격력만큼, 대상 주위 8칸(가장자리 너머 포함)은 그 절반(2로 나눈 몫)만큼 피해를 입습니다. 공격자는 포탄에 피해를 입지 않습니다.
rule-turret-break = 공격력이 0 이하가 된 포탑은 부서지고, 그 뒤로는 게임에 참여하지 않습니다.
rule-turret-repair = 턴이 끝날 때, 부서지지 않은 포탑 중 그 턴에 공격하지도 피해를 입지도 않은 포탑은 정비를 받아 공격력이 1 오릅니다.
rule-turret-answer = 게임이 끝났을 때 남아 있는 가장 강한 포탑의 공격력이 답입니다.

## 카드 게임

title-cards = 카드 게임 (Hard)
source-cards = 백준 32143
input-of-cards = 첫 줄에 H, 둘째 줄에 N Q, 셋째 줄에 처음 카드 N장, 이어서 Q줄에 뽑는 카드가 한 장씩.
output-of-cards = Q+1줄. 처음 카드에 대한 답과, 한 장 뽑을 때마다의 답입니다.
rule-cards-fewest = 가진 카드로 공격력의 합을 H 이상으로 만드는 데 필요한 최소 장수가 답입니다. 같은 카드를 두 번 쓸 수는 없습니다.
rule-cards-exact = 합이 H와 딱 같아도 됩니다.
rule-cards-impossible = 가진 카드를 모두 더해도 H보다 작으면 답은 -1입니다.
rule-cards-draws = 처음 카드에 대해 한 번, 그 뒤로 한 장 뽑을 때마다 한 번씩 답합니다. 뽑은 카드는 계속 손에 남고, 답을 구해도 카드는 없어지지 않습니다.
rule-cards-range = 카드의 합은 32비트 정수의 범위를 넘을 수 있습니다.

## 디펜스 게임

title-defense = 디펜스 게임
source-defense = 프로그래머스 142085
input-of-defense = 첫 줄에 n k, 둘째 줄에 라운드별 적의 수. 채점기는 같은 값을 solution(n, k, enemy)로 넘깁니다.
output-of-defense = 수 하나. solution이 돌려주는 값입니다.
rule-defense-soldiers = 병사 n명으로 라운드를 차례대로 막으며, 라운드마다 적의 수만큼 병사가 줄어듭니다. 막지 못하는 라운드가 나오면 거기서 게임이 끝납니다.
rule-defense-exact = 병사가 딱 0명이 남아도 그 라운드는 막은 것입니다.
rule-defense-passes = 무적권을 쓴 라운드는 병사를 잃지 않고 막습니다. 무적권은 어느 라운드에든 모두 k번까지 쓸 수 있습니다.
rule-defense-answer = 가장 잘 막았을 때의 라운드 수가 답입니다. 무적권이 남더라도 답은 전체 라운드 수를 넘지 않습니다.
rule-defense-range = 적의 수의 합은 32비트 정수의 범위를 넘을 수 있습니다.
