# Each takes the place of the message whose key follows `in-app-`, which speaks of flags or files.

in-app-check-no-proof = That is no proof that the program is right. Check again to try other inputs.
in-app-check-few-cases = Each run of this program takes long, so there was time for only a few inputs. Check again to try others.
in-app-check-few-inputs = Only a few inputs could be tried in the time. Check again to try others.
in-app-check-fails-sample = This program gives no answer even to the sample. Is it a solution to this problem, and does it read the input in the page's form?
in-app-check-other-suspects = Other rules that may be involved: { $rules }.
in-app-check-basis-reference = The expected answer is that of the right solution that you pasted.
in-app-check-basis-copes = The right solution that you pasted can answer this input.
in-app-advice-pypy = Under PyPy the same input passes in { $seconds } s. Submit it as PyPy3.
in-app-advice-try-pypy = The method may be fine, and Python itself too slow. If the judge offers PyPy3, submit it as that. Look at slow input and output too.
in-app-fix-no-proof = Your code is unchanged. A change that passes may not be the one you meant.
in-app-runner-no-toolchain = This code needs { $tool }, which was not found on this computer. { $advice } Then close banrye and start it again; for the extension, run `banrye extension install` again and restart the browser.
in-app-runner-untrusted = Line { $line } may change a real file or start a program, and this system cannot keep it from that, so nothing was run. Remove that code, unless you have read it and trust it.
in-app-runner-unknown-language = banrye cannot tell this code's language. Choose it above the editor.
in-app-usage-unknown-language = banrye cannot check { $name }. It checks Python 3, Java, C, C++, JavaScript, Kotlin and Rust.
in-app-identify-none = It is not clear which problem this code is for. Give its title, number or address.
in-app-identify-unsure = { in-app-identify-none }
in-app-title-disagrees = This does not seem to be a solution of { $title }: { $reason }.
in-app-page-not-a-page = This is not a problem's page: it has no examples, and no heading such as 제한사항 or 입력. In the browser, select the whole page (Ctrl+A), copy it, and paste that.
in-app-page-is-source = This is source code, where the problem's page belongs. The right solution goes into the box below.
in-app-page-is-english = This page is in English, and banrye reads only Korean pages. You can paste a problem file in its place.
in-app-page-is-sql = This is an SQL problem, and banrye does not check SQL.
in-app-page-is-input = This looks like an input, and not like a problem's page.
in-app-page-lost-korean = The Korean in this page has turned into question marks. Copy it from the browser again.
in-app-page-too-large = This is over { $most } MB, which is too large for a problem's page. Copy just the problem's text.
