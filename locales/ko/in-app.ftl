# `in-app-` 뒤의 키를 가진 메시지가 옵션이나 파일을 말하므로, 앱에서는 이것으로 대신합니다.

in-app-check-no-proof = 맞다는 증명은 아닙니다. 한 번 더 검사하면 다른 입력으로 해 봅니다.
in-app-check-few-cases = 한 번 실행하는 데 오래 걸려 입력을 조금밖에 넣어 보지 못했습니다. 한 번 더 검사하면 다른 입력으로 해 봅니다.
in-app-check-few-inputs = 시간 안에 입력을 조금밖에 넣어 보지 못했습니다. 한 번 더 검사하면 다른 입력으로 해 봅니다.
in-app-check-fails-sample = 예제에도 답을 내지 못합니다. 이 문제의 풀이가 맞는지, 문제에 나온 형식대로 입력을 읽는지 확인해 보세요.
in-app-check-other-suspects = 관련이 있을 수 있는 다른 규칙: { $rules }.
in-app-check-basis-reference = 정답은 붙여 넣은 정답 코드의 실행 결과입니다.
in-app-check-basis-copes = 붙여 넣은 정답 코드는 이 입력에 답을 냅니다.
in-app-advice-pypy = 같은 입력이 PyPy에서는 { $seconds }초에 통과합니다. PyPy3로 제출하세요.
in-app-advice-try-pypy = 방법은 맞고 Python 자체가 느린 것일 수 있습니다. PyPy3로 제출할 수 있다면 그렇게 해 보세요. 느린 입출력도 살펴보세요.
in-app-fix-no-proof = 코드는 바꾸지 않았습니다. 통과하는 수정이라도 원래 의도와는 다를 수 있습니다.
in-app-runner-no-toolchain = 이 코드를 실행하려면 { $tool } 명령이 필요한데, 이 컴퓨터에서 찾지 못했습니다. { $advice } 그다음 banrye를 껐다가 다시 실행하세요. 확장 프로그램은 `banrye extension install` 명령을 다시 실행하고 브라우저를 다시 시작하세요.
in-app-runner-untrusted = { $line }번째 줄이 실제 파일을 바꾸거나 다른 프로그램을 실행할 수 있는데, 이 시스템에서는 막을 방법이 없어 실행하지 않았습니다. 읽어 보고 믿을 수 있는 코드가 아니라면 지워 주세요.
in-app-runner-unknown-language = 코드의 언어를 알 수 없습니다. 편집기 위에서 언어를 골라 주세요.
in-app-usage-unknown-language = { $name } 코드는 검사할 수 없습니다. Python 3, Java, C, C++, JavaScript, Kotlin, Rust를 검사할 수 있습니다.
in-app-identify-none = 어느 문제의 풀이인지 알 수 없습니다. 문제의 제목, 번호 또는 주소를 알려 주세요.
in-app-identify-unsure = { in-app-identify-none }
in-app-title-disagrees = { $title } 문제의 풀이가 아닌 것 같습니다: { $reason }.
in-app-page-not-a-page = 문제 페이지가 아닌 것 같습니다. 예제도, 제한사항이나 입력 같은 제목도 없습니다. 브라우저에서 페이지 전체를 선택(Ctrl+A)해 복사한 뒤 붙여 넣으세요.
in-app-page-is-source = 문제 페이지를 넣는 곳에 코드가 들어 있습니다. 정답 코드는 아래 칸에 넣어 주세요.
in-app-page-is-english = 영어 페이지는 읽지 못합니다. 대신 문제 파일을 붙여 넣을 수 있습니다.
in-app-page-is-sql = SQL 문제는 검사할 수 없습니다.
in-app-page-is-input = 문제 페이지가 아니라 입력인 것 같습니다.
in-app-page-lost-korean = 한글이 물음표로 깨져 있습니다. 브라우저에서 다시 복사해 주세요.
in-app-page-too-large = 내용이 { $most } MB를 넘어 문제 페이지로 보기에는 너무 깁니다. 문제 부분만 복사해 주세요.
