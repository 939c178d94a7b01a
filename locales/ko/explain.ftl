## 모든 문제

answer-is = 답: { $answer }
list-more = { $items } 외 { $more }개
grids-unsupported = --grids는 turret의 격자를 출력합니다. { $problem }에는 격자가 없습니다
turns-malformed = --turns에는 3..7, 3.., ..7 같은 범위나 수 하나를 적어 주세요. 받은 값: "{ $text }"
turns-backwards = --turns { $first }..{ JOSA($last, "은/는") } 순서가 거꾸로입니다. { $last }..{ JOSA($first, "을/를") } 뜻하셨나요?
turns-none = 이 게임에는 --turns로 고를 { $unit ->
       *[turn] 턴이
        [draw] 뽑기가
        [round] 라운드가
    } 없습니다
turns-outside = --turns로 고른 { $step }{ $unit ->
       *[turn] 턴은 없습니다. 이 게임의 턴은
        [draw] 번째 뽑기는 없습니다. 이 게임의 뽑기는
        [round] 라운드는 없습니다. 이 게임의 라운드는
    } { $first }부터 { $last }까지입니다
turns-too-far = 격자가 너무 커서 그 턴까지 가는 데 너무 오래 걸립니다. --turns는 늦어도 { $furthest }턴에서 시작해야 합니다.
turns-left-out = ... { $unit ->
       *[turn] { $count }개 턴
        [draw] 뽑기 { $count }번
        [round] { $count }개 라운드
    } 생략. 더 보려면: --turns { $first }..{ $last }

## 포탑 부수기

turret-setting = { $rows } x { $columns } 격자, { $turns }턴
turret-legend = A 공격자   T 대상   > v < ^ 레이저   * 포탄 범위   x 방금 부서짐   . 부서진 칸
turret-board-too-large = 격자가 너무 커서 그리지 않습니다. 턴마다의 격자는 --grids로 볼 수 있습니다.
turret-start = 시작
turret-turn = { $number }턴
turret-board-attack = 공격
turret-board-after = 턴이 끝난 뒤
turret-label-attacker = 공격자
turret-label-handicap = 핸디캡
turret-label-target = 대상
turret-label-laser = 레이저
turret-label-shell = 포탄
turret-label-damage = 피해
turret-label-broken = 부서짐
turret-label-repair = 정비
turret-tie-power = 공격력 { JOSA($value, "으로/로") } { $count }개 동점
turret-tie-last-attack = { $who } { $value ->
        [0] 공격한 적 없음
       *[other] { $value }턴에 마지막으로 공격
    }
turret-tie-sum = { $who } 행+열이 { $value }
turret-tie-column = { $who } { $value }열
turret-tie-all = 모두
turret-tie-some = 그중 { $count }개는
turret-after-ties = { $ties } → { $reason }
turret-alone = 고를 수 있는 포탑이 { $cell }뿐
turret-unranked = { $cell } 선택
turret-lowest-power = { $cell }의 공격력이 { JOSA($value, "으로/로") } 가장 낮음
turret-highest-power = { $cell }의 공격력이 { JOSA($value, "으로/로") } 가장 높음
turret-lowest-last-attack = { $value ->
        [0] { $cell }만 공격한 적이 없음
       *[other] { JOSA($cell, "이/가") } 공격한 지 가장 오래됨({ $value }턴)
    }
turret-highest-last-attack = { JOSA($cell, "이/가") } 가장 최근에 공격함({ $value }턴)
turret-lowest-sum = { $cell }의 행+열이 가장 작음
turret-highest-sum = { $cell }의 행+열이 가장 큼
turret-lowest-column = { $cell }의 열이 가장 작음
turret-highest-column = { $cell }의 열이 가장 큼
turret-laser = { $count ->
        [0] 공격자 자신을 겨눔
       *[other] { $count }칸 이동 { $arrows }
    }{ $wraps ->
        [0] {""}
       *[other] {" "}(가장자리를 { $wraps }번 넘어감)
    }
turret-shell = 레이저 경로가 없어 { $cell }에 포탄을 던짐{ $spared ->
        [true] . 공격자는 범위 안에 있어도 피해를 입지 않음
       *[false] {""}
    }
turret-hit-target = 대상에 { $damage }: { $hit }
turret-hit-by-laser = 경로에 { $damage }씩: { $hits }
turret-hit-by-shell = 주변에 { $damage }씩: { $hits }
turret-repair = { $count }개 포탑 +{ $gain }: { $cells }
turret-no-repair = 없음
turret-end-turns = { $turns ->
        [0] K가 0이라 한 턴도 진행하지 않습니다.
       *[other] { $turns }턴을 모두 진행해 게임이 끝납니다.
    }
turret-end-at-once = { turret-standing } 한 턴도 진행하지 않습니다.
turret-end-early = { turret-standing } { $turns }턴 중 { $played }턴 만에 게임이 끝납니다.
turret-standing = { $standing ->
        [0] 남은 포탑이 없어서
        [1] 남은 포탑이 하나뿐이라
       *[other] 남은 포탑이 { $standing }개뿐이라
    }
turret-end-unknown = 게임이 너무 커서 끝까지 따라가지 않았습니다. 정답은 banrye solve로 구할 수 있습니다.
turret-answer = 답: { $answer } (가장 강한 포탑 { $cell }의 공격력)

## 카드 게임

cards-setting = H = { $health }, 처음 { $hand }장, 뽑기 { $draws }번
cards-idea = 큰 카드부터 합이 H 이상이 될 만큼만 남깁니다. 카드를 뽑을수록 선택지는 늘기만 하므로, 그보다 작은 카드는 다시 필요해지지 않습니다.
cards-draw = 뽑기
cards-card = 카드
cards-answer = 답
cards-sum = 합과 H
cards-kept = 남긴 카드
cards-discarded = 필요 없어진 카드
cards-start = 처음
cards-many = { $count }장, { $largest }~{ $smallest }
cards-reached = { $draw ->
        [0] 처음 카드만으로 합이 H 이상이라 -1인 답은 없습니다.
       *[other] { $draw }번째 뽑기에서 처음으로 합이 H 이상이 됩니다. 그 전의 답은 모두 -1입니다.
    }
cards-never-reached = 카드를 모두 더해도 H에 못 미쳐 답은 모두 -1입니다.

## 디펜스 게임

defense-setting = 병사 { $soldiers }명, 무적권 { $passes }번, { $rounds }라운드
defense-idea = 최선의 방법 하나: 막아 내는 라운드 중 적이 가장 많은 라운드에 무적권을 쓰고, 나머지는 병사로 막습니다.
defense-round = 라운드
defense-wave = 적
defense-plan = 막는 방법
defense-soldiers-left = 남은 병사
defense-passes-left = 남은 무적권
defense-by-soldiers = 병사
defense-by-pass = 무적권
defense-by-lost = 막지 못함
defense-by-unreached = 도달 못 함
defense-all-held = 모든 라운드를 막았으므로 더 막을 라운드가 없습니다.
defense-shortfall = { $round }라운드는 어떤 방법으로도 막을 수 없습니다. 그때까지 나오는 적은 모두 { $enemies }마리입니다. { $passes ->
        [0] 무적권이 없어
       *[other] 적이 가장 많은 { $passes }개 라운드({ $passed }마리)에 무적권을 써도
    } 병사 { $needed }명이 필요한데, 병사는 { $soldiers }명뿐입니다.

## 페이지 쓰기

page-written = { $path }에 저장했습니다. 브라우저로 열어 보세요.
page-needs-file = --html에는 game.html처럼 저장할 파일 이름을 적어 주세요
page-no-folder = { $folder } 폴더가 없어 --html 파일을 저장할 수 없습니다
page-is-folder = { JOSA($path, "은/는") } 폴더입니다. --html에는 game.html처럼 파일 이름을 적어 주세요.
page-would-overwrite = { $path } 파일이 이미 있고 banrye가 만든 페이지가 아니어서 그대로 두었습니다. --html에 game.html처럼 다른 이름을 적어 주세요.
page-too-many-turns = 이 격자는 한 페이지에 { $most }턴까지 담을 수 있는데, 담을 턴이 { $count }개입니다. --turns { $first }..{ $last }처럼 일부를 골라 주세요.
page-board-too-large = 페이지에는 { $side } x { $side } 격자까지만 그릴 수 있습니다. --html을 빼고 --turns로 턴을 고르거나, --grids 또는 --json을 써 보세요.

## 페이지 안

page-dark = 어두운 테마
page-none = 없음
page-needs-script = 그림을 보려면 JavaScript가 필요합니다. 이 파일을 브라우저로 열어 주세요.
page-input-too-long = 입력이 너무 길어 싣지 않았습니다.
page-part = { $unit ->
       *[turn] 전체 { $all }턴 중 { $first }~{ $last }턴만
        [draw] 뽑기 { $all }번 중 { $first }~{ $last }번째만
        [round] 전체 { $all }라운드 중 { $first }~{ $last }라운드만
    } 담았습니다. 다른 부분은 banrye explain의 --turns로 고를 수 있습니다.
replay-play = 재생
replay-pause = 멈춤
replay-previous-turn = 이전 턴
replay-previous-phase = 이전 단계
replay-next-phase = 다음 단계
replay-next-turn = 다음 턴
replay-speed = 재생 속도
replay-slider = 턴
replay-link = 이 장면으로 가는 링크
replay-board = 격자. 내용은 옆의 설명과 같습니다
replay-turn = { $number } / { $played }턴
replay-end = 결과
replay-phase-attacker = 공격자 선정
replay-phase-target = 핸디캡과 대상 선정
replay-phase-attack = 공격
replay-phase-repair = 정비
replay-key-area = 포탄 범위
replay-key-tied = 공격력 동점
replay-key-differs = 서로 다른 칸
replay-keys = ← → 한 단계 · Shift + ← → 한 턴 · Space 재생 · Home, End
replay-right = 규칙대로: { $answer }
replay-mistaken = 실수가 있으면: { $answer }
replay-agreed = { $turn }턴까지는 양쪽이 똑같습니다.
chart-empty = 이 게임에는 그릴 것이 없습니다.
chart-keys = 막대를 가리키거나 ← → 키를 누르면 자세한 내용이 나옵니다.
cards-chart-bars = 남긴 카드의 합과 H
cards-chart-line = 답
cards-chart-slider = 뽑기
cards-chart-step = { $draw ->
        [0] 처음 카드
       *[other] { $draw }번째 카드를 뽑은 뒤
    }
cards-chart-sampled = 요약: 뽑기 { $stride }번마다 하나씩만 그렸습니다. 하나하나 보려면 --turns로 범위를 좁혀 주세요.
cards-key-enough = 남긴 카드(합이 H 이상)
cards-key-drawn = 방금 뽑은 카드
cards-key-short = H에 못 미쳐 -1
defense-chart-bars = 라운드별 적의 수
defense-chart-line = 남은 병사
defense-chart-slider = 라운드
defense-chart-round = { $round }라운드
defense-chart-rounds = { $first }~{ $last }라운드
defense-chart-averaged = 요약: 막대 하나는 최대 { $stride }개 라운드의 평균입니다. 하나하나 보려면 --turns로 범위를 좁혀 주세요.
defense-passes-used = 쓴 무적권
defense-key-soldiers = 병사로 막음
defense-key-pass = ★ 무적권으로 막음
defense-key-lost = × 막지 못함
defense-key-unreached = 도달 못 함
