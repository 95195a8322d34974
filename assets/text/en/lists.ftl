## One's own lists, workshops and practice
screen-lists = My lists
lists-about = A list holds patterns and lesson steps. Use it for your favourites, a workshop, the show at an event, or a drill.
lists-added = { $count ->
    [0] All of that is in your lists already.
    [one] One entry has been added to your lists.
   *[other] { $count } entries have been added to your lists.
    }
list-new = New list
list-number = List { $number }
list-file = list
list-entries = { $count ->
    [one] 1 entry
   *[other] { $count } entries
    }
own-list-empty = The list is empty. Choose “Add …”.
list-practise = Practise it
list-add = Add …
list-share = Share, print
list-more = More …
list-patterns = Patterns, with commas between them
list-add-patterns = { $count ->
    [one] Add the pattern
   *[other] Add { $count } patterns
    }
list-add-step = Or steps of its lesson
list-up = Move up: { $name }
list-down = Move down: { $name }
list-cannot-be-juggled = cannot be juggled, and is skipped
list-for-juggling-lab = Save for Juggling Lab
list-in-show = Use it in an event’s show
list-is-in-show = The big screen’s show now takes its patterns from this list.
list-delete = Delete the list
list-keep = Keep in my lists
list-kept = “{ $name }” is in My lists, under Learn a pattern.
list-too-long = A list of your own has at most { $most } entries.
delete-entry = Delete: { $name }
undo-deleting = Undo deleting
entry-title = Title
entry-instruction = Instruction
entry-note = Note (pupils see it too)
entry-minutes = Minutes
workshop-plan = Plan a workshop
workshop-propose = Propose a plan
workshop-name = Workshop: { $patterns }
screen-practice = My practice
practice-field = A run: catches, props and pattern
practice-add = Note the run
practice-about = “20 4b 534” notes 20 catches of 534 with four balls, and “100 3c” a cascade with three clubs. A date such as 2026-12-24 may come first. A lesson’s camera notes each day’s best run by itself.
practice-record = Record: { $catches }, { $date }
practice-csv = Save as CSV
practice-file = practice
practice-date = Date
practice-props = Props
practice-catches = Catches
practice-source = Source
practice-typed = Typed
practice-no-catches = Begin with the number of catches, as in 20 4b 534.
practice-no-pattern = After the catches comes the pattern, as in 20 4b 534.
practice-bad-date = { $date } is no day up to today. Write a date as 2026-12-24 or 24.12.2026.
