## Understanding a pattern

tab-view = View
tab-style = Style
ground-state = Ground state.
excited-state = Excited.
prime = Prime: no state comes twice.
composite = Not prime: made of { $parts }.
parts = Its parts
orbits = Orbits
orbits-alone = Each orbit alone
how-to-start = To start: { $right } in the right hand and { $left } in the left; { $first ->
    [both] both throw at once
    *[other] the { $first } begins
    }.
way-in = In from { $basic }: throw { $throws }, then { $pattern }.
way-out = Out to { $basic }: throw { $throws } after { $pattern }.
way-direct = From { $basic }, go straight into { $pattern } and back.
from-the-basic-pattern = From the basic pattern
juggle-in-and-out = ▶ Juggle in and out
easier-handicaps = Easier: the game’s handicaps
easier-orbits = Easier: with one orbit left out
states = The state before each throw
about-states = A state counts, for each coming beat, the props that are due to be thrown.
nothing-to-learn = This needs a siteswap with at least one ball.

## Links

link-copied = The link is copied.
link-without-clubs = Juggling Lab has no clubs, so the link has balls.
settings-ignored = Not honoured: { $settings }
favourite = Keep as a favourite

## Finding patterns

screen-finder = Find patterns
tab-library = Library
tab-favourites = Favourites
tab-generator = Generator
tab-file = From a file
field-search = Search
hint-search = A name or some numbers
all-balls = All balls
any-difficulty = Any difficulty
nothing-found = Nothing matches.
no-favourites = Tap the ☆ of any pattern to keep it here.
open-in-watch = Watch it
no-file-dialog = This system showed no dialog. Type the file’s path, or drop the file on this window.
field-file = File
hint-file = or type its path
about-file = A list from Juggling Lab (.jml), or text with one pattern on each line and perhaps a name. Saved games and favourites open here too.
list-other-notation = The notation “{ $name }” is not supported.
list-too-big = The list is beyond the limit of { $size } MiB or { $entries } entries.
list-bad-xml = The XML is damaged: { $cause }
generator-balls = Balls
generator-max-throw = Highest throw
generator-period = Period
generator-with = Must contain
generator-without = Must not contain
generator-ground = Ground state
generator-prime = Prime
generator-found = { $count ->
        [0] There is no such pattern.
        [one] There is one pattern.
       *[other] There are { $count } patterns.
    }
generator-searching = { $count } so far, about { $percent } % searched …
generator-cancelled = Cancelled; patterns found: { $count }.
generator-again = Search again
generator-full = These are the first { $count }; the command generate lists all.
runs-not-plain = A filter is plain throws, such as 5 or 41.

## The trainer

screen-trainer = Trainer
trainer-field = Its numbers, starting anywhere
trainer-right = Right: { $pattern }!
trainer-shown = It is { $pattern }.
trainer-wrong = It is not { $guess }. Compare the two, and try again.
trainer-next = Next pattern
trainer-hint = Hint ({ $given } of { $all } used)
trainer-show = Show it
trainer-balls = It has { $balls }.
trainer-period = Its period is { $period }.
trainer-slow = It now plays more slowly.
trainer-colours = Each ball now has its own colour.
trainer-number = Its highest throw is { $number }.
trainer-grade = Grade { $grade }
trainer-score = { $right } of { $asked } at the first try · { $streak } in a row, at best { $best }
trainer-missed = { $count ->
        [0] No missed pattern is waiting.
        [one] One missed pattern will come back.
       *[other] { $count } missed patterns will come back.
    }
orbits-alone-easier = Easier: each orbit without the other
file-not-kept = It cannot be stored: { $cause }
game-kept = The game is among the saved ones.
storage-full = this browser’s storage is full; delete some saved games
storage-refused = this browser allows no storage
save = Save
favourites-newer = This file was saved by a newer version. Update the program to open it.
favourites-damaged = This file of lists is damaged ({ $cause }).

## Reading a list

list-not-text = This is not a text file, or its encoding is not marked. From a spreadsheet, save the list as CSV in UTF-8.
list-empty = This is not a list of patterns: no column in it holds any.
list-json = { $file ->
    [settings] These are this program’s settings
    [game] This is a saved game
    [trainer] This is the trainer’s progress
    [lessons] This is the progress in the lessons
    [notes] These are the notes on saved games
    [evening] This is the file of an event
    [backup] This is a backup, which the app opens
   *[other] This is JSON
}, and not a list of patterns.
list-column = Column { $number }
list-titled-column = Column { $number }, “{ $title }”
list-which-column = It is not clear which column holds the patterns. It could be: { $columns }.
list-no-such-column = The list has no such column. It has: { $columns }.
list-without-columns = This kind of list has no columns to choose from.
list-ask-column = Which column holds the patterns?
list-other-column = Another column
list-needs-a-header = Write “Siteswap” above the right one, and open the list again.
list-no-pattern = This entry has no pattern.
list-lost-zero = { $fault } Has a spreadsheet dropped a 0? { $pattern } works.
tab-edit = Edit
