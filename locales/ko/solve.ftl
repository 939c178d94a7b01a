## 제한이 있는 값

quantity-rows = 행의 수 N
quantity-columns = 열의 수 M
quantity-turns = 턴 수 K
quantity-power = 포탑의 공격력
quantity-standing = 부서지지 않은 포탑의 수
quantity-games = 테스트 케이스 수 T
quantity-health = 넘어야 할 합 H
quantity-hand = 처음 카드 수 N
quantity-draws = 뽑는 횟수 Q
quantity-cards = 전체 카드 수 N + Q
quantity-card = 카드의 공격력
quantity-soldiers = 병사 수 n
quantity-passes = 무적권 수 k
quantity-rounds = 라운드 수
quantity-wave = 한 라운드의 적 수

## 모든 명령

label-error = 오류
label-note = 참고
beyond-judge = { JOSA($quantity, "이/가") } { JOSA($value, "으로/로") }, 문제의 제한({ $min }~{ $max })을 벗어납니다
beyond-judge-strict = { $excess }. 그래도 답을 보려면 --strict를 빼세요.
batch-unsupported = --batch는 테스트 케이스가 여러 개인 시험 형식으로, turret에서만 쓸 수 있습니다
write-failed = { $path }에 쓰지 못했습니다: { $cause }
standard-output = 표준 출력
progress-solving = 푸는 중
