## What a folder check leaves out

left-out-heading = Left out, and not run:
left-out-file = { $file }: { $reason }
left-out-count = { $count } left out.
left-out-advice = To check one of these, give its own path.
left-out-all = nothing in the folder looks like a solution of { $title }.
left-out-tools = in a folder that a tool keeps
left-out-hidden = hidden
left-out-linked = a link to another folder
left-out-unreadable = cannot be read
left-out-too-large = over { $most } MB
left-out-language = banrye cannot check .{ $extension } files
left-out-own = one of the problem's own programs
left-out-no-function = it has no function { $function }
left-out-no-input = it reads no input
left-out-unlisted = it is for a problem that banrye does not know
left-out-unidentified = nothing tells for sure which problem it is for
left-out-no-solution = it has no solution function
left-out-mismatch = it does not fit the problem that its name or link gives
left-out-counted = { $others ->
    [0] { $file }: { $reason }
   *[other] { $file } and { $others } more: { $reason }
    }
left-out-all-unknown = nothing in the folder looks like a solution of a problem that banrye knows.
group-problem = problem
group-each-its-own = Solutions, each against its own problem
group-needs-problem = { $option } is for one problem. Name it before the folder.

## Why a file seems to be for another problem

other-by-link = the link in its source leads to { $other }
other-by-file = its name says { $other }
other-by-readme = the README beside it is about { $other }
other-by-folder = its folder's name says { $other }
other-parameters = it has { $declared }, where the problem calls { $function }
other-kind = its parameter { $name } is meant for { $taken }, where the problem gives { $given }
other-namesake = it passes the examples of { $other }, which has the same title
other-program = it reads standard input, and has no function { $function }
value-kind = { $kind ->
    [number] a number
    [text] a string
    [list] a list
   *[other] a list or a string
    }

title-disagrees =
    { $file } does not seem to be a solution of { $title } ({ $id }): { $reason }.
    If it is one, name the problem so:
      banrye check { $id } { $file }
    If not, save its own problem's page, and check against a right solution from a blog:
      banrye check page.txt { $file } --against blog.py
title-is-shared = this title is taken for { $taken }. For { $others }, give the number.

## A group's notes

group-done = [{ $number }/{ $count }] { $row }
group-notes = Notes and warnings
group-notes-all = For all
group-too-many-files = the folder has more than { $most } source files. Name a smaller one.

## gen

gen-no-largest = no { $shape } input could be written with its answer, since { $reason }
gen-passed-over = some inputs were passed over for smaller ones. On the first, { $reason }
gen-smaller = no legal input of the full size was found, so a smaller one stands in for { $shape }
