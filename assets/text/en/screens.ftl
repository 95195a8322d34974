## Every screen

game-name = Siteswap Rummy
back = Back
close = Close
cancel = Cancel
quit = Quit
fullscreen = Full screen
theme = Dark or light
keys = Keys
key-space = Space
key-orbit = Drag, Shift + arrows
key-zoom = Wheel, pinch, + −
keys-type = Start typing a pattern or cards
keys-pause = Pause and resume
keys-step = One beat back or on
keys-speed = Faster or slower
keys-orbit = Walk round the figure; double-click resets
keys-zoom = Zoom
keys-tab = Go to the next control, and press it
keys-escape = Leave a field, then the screen; a game is left by its arrow
trouble-newer = { $file } was written by a newer version. It is left alone, so changes are not kept.
trouble-set-aside = A damaged file was kept as { $file }. The program starts without it.
trouble-unreadable = { $file } could not be read: { $cause }

## Start

tagline = Lay your cards as a siteswap, juggle it, and let the others guess.
credit = A game from the German juggling scene, first played in Erlangen in 1998: jongl.de
screen-watch = Watch a pattern
screen-judge = Judge a lay
about-judge = Settle a dispute: is it legal, and who guessed right?

## The stage

play = Play
pause = Pause
step-back = One beat back
step-on = One beat on
scrub = Moment
speed = Slow motion
view-front = Front view
view-eyes = Juggler’s view
colour-ball = Colour by ball
colour-orbit = Colour by orbit
show-trails = Trails
show-numbers = Numbers
show-ladder = Ladder
hand-right = right hand
hand-left = left hand
role-laid = Laid
role-thrown = Thrown
role-guess = Guess
export-png = Save a picture
export-gif = Save a GIF
exporting = Exporting …
export-busy = Another export is still running.

## Watch

field-pattern = Pattern
hint-pattern = Type a siteswap
height = { $metres } m high
tempo = Tempo: { $beats } beats per second
dwell = Time in the hand: { $beats } beats
automatic = Auto

## Judge

field-cards = Cards, in their order
hint-cards = Type or tap, as in 915
field-level = Level: the most balls ever flashed
hint-extends = optional: its cards before the lay
hint-thrown = optional: what was juggled
hint-guess = optional: what someone called
tapping-meld = Tapped cards now go to the meld.
card-name = Card { $face }
take-back = Take the last card back
clear = Start again
switch-subtraction = Switch this subtraction on or off
judge-invitation = Which cards were laid?
judge-examples = Type or tap them. Or try one of these:
example-handicap = 915 for someone who has flashed four balls
example-clash = What is wrong with 543?
example-guess = 741 was thrown, and someone calls 714
example-extension = Can 915, thrown as 612, become 6312?
still-showing = The stage still shows { $pattern }.

## Variations

props-balls = Balls
props-clubs = Clubs
props-rings = Rings
arms-usual = Normal
arms-reverse = Reverse
arms-mills-mess = Mills Mess
mirrored = Mirrored
thrown-twos = Throw the 2s
keys-everywhere = Everywhere
keys-figure = With a figure
keys-table = At the table
keys-obvious = The yellow button
keys-open = Open the hand
keys-round = Count a round
keys-ended = All rounds done; not recognised
keys-on-buttons = Every other key is written on its button.
quality = Picture quality
quality-automatic = Automatic
quality-fast = Fast
quality-fine = Fine
about-quality = Fine has soft shadows. Automatic is Fine on a computer, and Fast on a phone or tablet.
menu = Menu
theme-dark = Dark
theme-light = Light
erase = Erase
share = Share
link-copy = Copy the link
link-send = Send the link
link-unusable = This link cannot be opened, because “{ $setting }” is not understood.
open-file = Open a file …
trouble-not-saved = { $file } cannot be saved: { $cause }. Saving is tried again all the time.
trouble-held = Another copy of the program is holding { $file }. Saving is tried again all the time.
tab-cards = Cards
tab-more = Guess …
tab-figure = Figure
open = Open
filter = Filter
save-as-file = Save as a file
delete = Delete …
delete-really = Delete this game
about-delete = This cannot be undone.
keep-game = Add to the saved games
keep-and-continue = Continue this game
saves-in-browser = Every step is saved in this browser. A file keeps your games for good, and moves them to another device.
generator-summary = { $balls } · up to { $throw } · period { $period } ✎
tab-level = Level { $level }
field-extends-short = Extends
optional = optional
reopen-game = Open it at the table, to correct it
width = Width: { $percent } %
start-again = Collect, and start again
sound-on = Sound on
sound-off = Sound off
figure-number = Figure { $number }
figure-of = { $name }’s figure
export-mp4 = Save a video
export-as-jml = Save for Juggling Lab
delete-counts = This game counts in the evening’s standings or the spectators’ points.
delete-with-results = Delete it, and count it no more
delete-keep-results = Delete it, but keep counting it
delete-from-match = Its match loses this game, which can then be played again.
save-backup = Save everything as one file
saves-may-be-lost = This browser may delete your games and progress; Safari does after a week without a visit. Save everything as one file. Then add this page to the home screen from the browser’s share menu, and open the file there.
backup-too-big = Everything together is larger than the { $most } MiB that can be opened again. Delete old games, or save them one by one.
backup-taken-in = The backup’s favourites, progress and settings were added, and { $count ->
        [0] it had no new game
        [one] 1 game
       *[other] { $count } games
    }.
backup-newer = This backup was saved by a newer version. Update the program to open it.
backup-damaged = This backup is damaged ({ $cause }).
keep-data-safe = This browser may delete your games. Keep them safe …
link-not-copied = The link could not be copied, because the clipboard is not allowed here: { $link }
more-notices = { $text } (and { $count } more)
judged-as = Judged as { $assumptions }.
assumed-new-lay = a new lay
assumed-extension = an extension of { $meld }
assumed-level = at level { $level }
assumed-thrown = thrown as { $thrown }
assumed-usual-subtractions = with the usual subtractions
assumed-fewest = with at least { $cards } by house rule
assumed-unplayed = not played before
judge-as-new-lay = Not an extension of { $meld }
figure-choose = Another figure …
more-commands = More
