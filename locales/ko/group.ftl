## 폴더를 검사할 때 뺀 파일

left-out-heading = 실행하지 않고 뺀 파일:
left-out-file = { $file }: { $reason }
left-out-count = { $count }개는 검사에서 뺐습니다.
left-out-advice = 이 중에 검사할 파일이 있으면 그 경로를 직접 적어 주세요.
left-out-all = 폴더에 { $title } 문제의 풀이로 보이는 파일이 없습니다.
left-out-tools = 개발 도구가 쓰는 폴더입니다
left-out-hidden = 숨김 파일이나 폴더입니다
left-out-linked = 다른 폴더로 가는 링크입니다
left-out-unreadable = 읽을 수 없습니다
left-out-too-large = { $most }MB가 넘습니다
left-out-language = .{ $extension } 파일은 검사할 수 없습니다
left-out-own = 문제에 딸린 프로그램입니다
left-out-no-function = { $function } 함수가 없습니다
left-out-no-input = 입력을 읽지 않습니다
left-out-unlisted = banrye가 모르는 문제의 풀이입니다
left-out-unidentified = 어느 문제의 풀이인지 확실하지 않습니다
left-out-no-solution = solution 함수가 없습니다
left-out-mismatch = 이름이나 링크가 가리키는 문제와 맞지 않습니다
left-out-counted = { $others ->
    [0] { $file }: { $reason }
   *[other] { $file } 외 { $others }개: { $reason }
    }
left-out-all-unknown = 폴더에 banrye가 아는 문제의 풀이로 보이는 파일이 없습니다.
group-problem = 문제
group-each-its-own = 문제별 풀이 검사
group-needs-problem = { $option } 옵션은 문제 하나에만 쓸 수 있습니다. 폴더 앞에 문제를 적어 주세요.

## 다른 문제의 풀이로 보이는 이유

other-by-link = 소스에 다른 문제({ $other })의 링크가 있습니다
other-by-file = 파일 이름이 다른 문제({ $other })를 가리킵니다
other-by-readme = 같은 폴더의 README가 다른 문제({ $other })를 가리킵니다
other-by-folder = 폴더 이름이 다른 문제({ $other })를 가리킵니다
other-parameters = 문제의 함수는 { $function }인데 파일에 있는 함수는 { $declared }입니다
other-kind = 문제는 { JOSA($given, "을/를") } 주는데 { $name } 매개변수는 { JOSA($taken, "을/를") } 받습니다
other-namesake = 제목이 같은 다른 문제({ $other })의 예제를 통과합니다
other-program = { $function } 함수 없이 표준 입력을 읽습니다
value-kind = { $kind ->
    [number] 숫자
    [text] 문자열
    [list] 배열
   *[other] 배열이나 문자열
    }

title-disagrees =
    { $file } 파일은 { $title }({ $id }) 문제의 풀이가 아닌 것 같습니다. { $reason }.
    이 문제의 풀이가 맞다면 이렇게 검사하세요:
      banrye check { $id } { $file }
    다른 문제라면 그 페이지를 파일로 저장하고, 블로그에서 맞은 풀이를 구해 검사하세요:
      banrye check page.txt { $file } --against blog.py
title-is-shared = 제목이 같은 문제가 여럿이라 { $taken } 문제로 봅니다. 다른 문제({ $others })라면 번호를 적어 주세요.

## 여러 풀이의 참고 사항

group-done = [{ $number }/{ $count }] { $row }
group-notes = 참고와 주의
group-notes-all = 모든 풀이
group-too-many-files = 폴더에 소스 파일이 { $most }개가 넘습니다. 더 작은 폴더를 골라 주세요.

## gen

gen-no-largest = { $shape } 입력을 정답과 함께 만들지 못했습니다. { $reason }
gen-passed-over = 일부 입력은 건너뛰고 더 작은 입력으로 바꿨습니다. 처음 건너뛴 이유: { $reason }
gen-smaller = 조건에 맞는 최대 크기의 입력을 찾지 못해 { $shape } 입력을 더 작게 만들었습니다
