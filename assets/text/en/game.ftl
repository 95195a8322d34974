## Small words

cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
level = level { $level }
thrown-as = thrown as { $thrown }
with-clubs = with clubs
with-rings = with rings
as-reverse = reverse
as-mills-mess = as Mills Mess
as-mirrored = mirrored
with-thrown-twos = with thrown 2s

## The log

event-performs = { $name } puts the cards face down and juggles.
event-typed = { $name } has typed the lay.
event-trick = { $name } shows a trick.
event-passed = { $name } passes.
event-skipped = { $name } is skipped.
event-wrong-guess = { $name } guesses { $guess }: wrong.
event-recognised = { $name } recognises it.
event-rounds = { $name } completes { $rounds ->
        [one] the round
       *[other] { $rounds } rounds
    } unrecognised.
event-not-recognised = Nothing is laid; { $name } keeps the cards.
event-dropped = { $name } drops before anyone has named it, and takes the cards back.
event-laid = { $name } lays { $lay }.
event-extended = { $name } extends { $meld } to { $lay }.
event-overruled = The table overrules the referee.
event-went-back = { $name } takes { $cards } back. { $why }
event-took-stock = { $name } takes a card from the stock.
event-took-discard = { $name } takes the top discard.
event-discarded = { $name } discards { $cards }.
event-declined = { $name } takes no card.
event-drew = { $name } draws { $cards }.
event-nothing-to-draw = There is nothing for { $name } to draw.
event-turned-over = The discard pile is turned over to be the stock.
event-left = { $name } leaves; the cards go under the stock.
event-joined = { $name } joins with a hand from the stock.
event-level = { $name } now plays at level { $level }.
event-corrected = Corrected: { $name } has { $cards }.
event-stock-corrected = Corrected: the stock has { $cards }.
event-deadlock = A whole round with nothing to draw or lay: the fewest cards win.
event-time-called = Time is called: this round of turns is the last.
event-time-is-up = The last round is over: the fewest cards win.
call-time = Call time
last-round = Last round
event-won = { $names } { $count ->
        [one] wins
       *[other] win
    }!
event-undone = Undone: { $event }
event-redone = Redone:

## Refusals

refusal-not-now = That is not possible at this point of the game.
refusal-lay = That lay is not allowed. “Try it privately” shows why.
refusal-only-real = That is only for games with real cards.
refusal-own-pattern = Nobody guesses their own pattern.
refusal-trick = A trick that is not picked from the list needs a human to juggle it and another to name it.
refusal-not-in-hand = Those are not the right cards from the hand.
refusal-pile = The stock does not have enough cards.
refusal-hand-too-big = Only a player with fewer than 3 cards may draw at any time.
refusal-table-full = The table is full.
refusal-needs-dealt = Computer players need dealt cards.
refusal-name = A name has 1 to 24 characters.
refusal-count = With that count the cards would not add up to 80.
refusal-steps = This game has reached the limit of { $most } steps.
refusal-lay-not-in-hand = Not in your hand: { $cards }.
refusal-too-few = That takes { $needed }, but the hand has only { $held }.
refusal-ninth = That would put a ninth { $card } on the table, but the packs hold only eight.
refusal-repeat = A repeat needs a modification.
refusal-modification-used = A repeat needs a new modification.
refusal-fresh-exists = That pattern has been played, and you have something fresh within your level.

## Hints

hints-within-level = With at most { $level } balls
hints-lays = Longest lays
hints-extensions = Extensions
hint-sheds = sheds { $cards }
hints-incomplete = The search ran out of budget: there may be better moves.
hints-none = This hand has no fresh lay and no extension.

## Saved games

save-unreadable = The file cannot be read: { $cause }
save-too-big = The file is larger than the limit of { $most } MiB.
save-not-a-game = This is not a saved game of Siteswap Rummy.
save-bad-header = The first line, with the players and the deal, is damaged, so nothing can be recovered ({ $cause }).
save-newer = This game was saved by a newer version (format { $version }). Update the program to open it.
save-in-use = This game is open in another window.
save-damaged = The file is damaged at line { $line }. The { $steps } steps before it can be recovered.
save-failed = The game cannot be saved to { $file }: { $cause }. You can play on; saving is tried again all the time.
save-caught-up = Saving works again: { $file } is up to date.
screen-saves = Saved games
saves-folder = Every step is saved in { $folder }
saves-none = There are no saved games yet.
saves-older = Show older games
continue = Continue
recover = Recover into a copy
ago-minutes = { $count ->
        [0] just now
        [one] a minute ago
       *[other] { $count } minutes ago
    }
ago-hours = { $count } hours ago
ago-days = { $count } days ago
screen-replay = Replay
replay-back = One step back
replay-on = One step on
replay-step = Step { $step } of { $steps }
replay-dealt = The cards are dealt.

## Set-up

screen-setup = New game
screen-rules = Rules
start-game = Start the game
real-cards = Our own cards
dealt-cards = Cards dealt here
about-real-cards = You need two packs without the picture cards. The program keeps turns and counts, and judges each lay.
about-dealt-cards = The program deals, and each hand stays behind a curtain. To play alone, add computer players and let the figure juggle for you.
players = Players
about-players = The number is the level: the most balls ever flashed.
player-number = Player { $number }
level-word = Level
mathematician = Maths degree
begins = Begins
remove-player = Remove this player
add-player = + Player
add-computer = + Computer player
kind-human = Juggles in person
kind-figure = The figure juggles
kind-computer = Computer: { $skill }
house-rules = House rules
house-going-out = How is the game won?
out-at-once = Out at once
out-by-extending = Out by extending
about-at-once = Laying your last card wins, with a lucky hand on the first turn.
about-by-extending = After a new lay you must draw, so only an extension can win.
house-fewest = Fewest cards in a new lay
house-draw = Cards drawn at the end of a turn
house-rounds = Rounds after which an unrecognised pattern is laid: { $rounds }
house-repeats = Repeating a pattern with a modification
repeats-last-resort = As a last resort
repeats-any-time = At any time
house-hints = Hints about the best moves
hints-on = Allowed
hints-off = Off

## The table

turn-number = Turn { $turn }
game-over = Game over
stock = Stock
discards = Discard pile
no-melds = Laid patterns, the melds, will lie here.
played = Played:
winner-patterns = The patterns of this game, after { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }. Tap one to watch it.
contest = Contest
earlier-lay = Earlier: { $lay }
which-pattern = Which pattern is this?
warming-up = Each lay will be juggled here.
join = Add a player
log = Log
undo = Undo
redo = Redo
deal-now = Deal { $cards } cards each, and turn up the top card of the stock.
wrong-guesses = Wrong so far: { $guesses }
prompt-over = Another game?
prompt-waits = After the undo, { $name } waits until you go on.
prompt-figure = The figure juggles for { $name }. Type the numbers!
prompt-performing = { $name } juggles. Who can name the numbers?
prompt-thinks = { $name } is thinking …
prompt-choosing = { $name }: lay a siteswap, extend a meld, or pass.
prompt-trick = { $name } shows a trick. Who can name it?
prompt-swap = { $name } may take a card, and then discards one.
prompt-discard = { $name } must discard a card.
prompt-trick-swap = { $name } may discard { $cards } and take as many.
prompt-draw = { $name } has extended, and need not draw.
choose-cards = Choose cards
open-hand = Open { $name }’s hand
go-on = Go on
juggles = Juggle a lay
pass = Pass
trick = Trick
behind-curtain = Try it privately
masked-lay = Type the lay, hidden
masked-unreadable = Those were not cards. They are A and 2 to 10; the ten is also T or 0.
recognised-by = Recognised by
not-recognised = Not recognised
count-again = Count again after a drop
rounds-done = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } done
give-up = No idea
type-guess = Type a guess
judge-guess = Judge the guess
guess-by = by
no-swap = No swap
swap-cards = Swap { $cards }
no-draw = No card
draw-cards = Draw { $cards }
rematch = Rematch
other-table = Change the table
your-hand = Your hand

## Behind the curtain

curtain-of = For { $name }’s eyes only
showing = { $name } turns the cards over
hint-lay = Type them: 915
show-hints = Show hints
new-or-extend = Lay anew, or extend a meld
new-lay = New lay
row-empty = Tap cards in the order in which you throw them. Their average must be a whole number.
row-empty-shown = Type or tap the cards as they lie. For an extension, enter the whole new meld.
take-out = Take out the { $face }
your-hand-tap = Your hand: tap or drag
show-fresh = Show it
other-modification = Or another modification, in words
declare = Put face down and juggle
lay-down = Lay it
goes-back = It goes back
overrule = Allow it anyway
face-down = Face down: { $cards }, to be thrown as { $thrown }.
melds-are = Melds: { $melds }
task-take = You may take one card, and then discard one.
task-discard = Choose { $cards } to discard.
discard = Discard
take-discard = Take the { $face }
take-stock = Take from the stock
close-curtain = Close the curtain
new-card = new

## Beside the turns

undo-title = Undo this step?
undo-warning = This step showed a hidden card. Whoever saw it still knows what it is.
undo-anyway = Undo it anyway
level-between-turns = Level (between turns)
correct-hand = Cards in the hand
correct-stock = Cards in the stock
about-correct-stock = The discard pile makes up the difference.
draw-any-time = Draw a card (with fewer than 3)
skip = Skip { $name }’s turn
leave = { $name } leaves the game
about-join = Name and level. A latecomer gets a starting hand from the stock.
deal-in = Deal in
prompt-computers-guess = The computer tries to recognise { $name }’s pattern.
went-back = went back
event-open-guess = { $name } guesses { $guess }.
event-hint = { $name } gives a hint: { $clue }.
event-gave-up = { $name } has no idea.
event-came-back = { $name } is back, with a hand from the stock.
event-renamed = { $from } is now called { $to }.
event-turn-corrected = Turn { $turn } is corrected: { $after } (Before: { $before })
event-again-from = The game goes on from turn { $turn }.
clue-period = period { $period }
clue-highest = the highest throw is { $throw }
clue-next = after that comes { $throw }
clues = Hints: { $clues }
refusal-name-taken = Someone else has that name.
repeat-played = { $name } played { $first } in turn { $turn }.
repeat-played-as = { $thrown } is the same as { $first }, which { $name } played in turn { $turn }.
repeat-used-up = Used up: { $modifications }.
misfit = Then turn { $turn } no longer fits: “{ $step }”
hints-suggested = Good to juggle and to guess
ask-hint = Ask for a hint
too-few-rounds = Too few rounds
take-top = Take the top discard
come-back = Deal { $name } in again
rename = Rename
add-to-meld = Add your cards to the meld.
fits-in-two-ways = That is legal in more than one way.
thrown-in-two-ways = { $laid } is a siteswap, and may be thrown in more than one way.
ask-cards = Which cards lie there?
ask-target = A new lay, or an extension?
ask-to-throw = What will you throw?
ask-thrown = What did { $name } throw?
ask-first = Who named it first?
answer-extends = Extends { $meld }
answer-new-lay = A new lay
answer-shouted = { $name }, out loud
answer-typed = { $name }, who typed it
throws-so-far = { $done ->
        [one] 1 throw
       *[other] { $done } throws
    }
throws-short = { $done } throws were counted, but { $rounds } rounds of these cards take { $needed }.
open-guesses = Guessed so far: { $guesses }
match-score = Game { $number } of { $games } – { $score }
match-won = { $names } { $count ->
        [one] wins
       *[other] share
    } the match – { $score }
correct-turn = Correct turn { $turn }
save-correction = Save the correction
nobody = Nobody
extends-meld = It extends { $meld }.
correct = Correct
contest-turn = Contest turn { $turn }
log-corrected = Corrected in turn { $turn }. Before: { $before }
log-correction-undone = That correction was undone.
booked = As booked: { $events }
play-lay = A lay
misfit-title = Nothing has been changed yet
about-again-from = Playing again drops what happened from turn { $turn } on. Undo brings it back.
correct-too = Correct turn { $turn } too
again-from = Play again from turn { $turn }
cards-are = Cards: { $cards }
other-throws = None of these? Cancel, and tap the subtractions under the cards.
count-ten = Ten throws more
count-less = Count one less
count-throws = Count throws
about-count-throws = For a counter who does not know the period
throws-word = throws
end-guessing = End the guessing for all
next-game = Next game
game-of = game { $number }/{ $games }
performance-progress = How far the performance has got
skill-beginner = beginner
skill-club = club
skill-expert = expert
field-name = Name
house-match = One game, or a match with a running score
match-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
length-coming = Working out how long a game will be …
length = Most simulated games of this table take { $least } to { $most } turns, about { $each } each. Allow { $from } to { $to } minutes.
event-typed-first = But { $name } had already typed the right pattern.
judged-again = Typed guesses are judged again: { $guesses }. If none fits and nobody called it out, the lay counts as unrecognised.
correction-pending = The correction of turn { $turn } is saved together with this one.
choose-recogniser = Who recognised it?
event-declared-trick = { $name } has told the program the trick.
event-trick-was = The trick was “{ $trick }”.
as-trick = as “{ $trick }”
declare-trick = Tell the program which
name-trick = { $tries ->
    [1] Name it (last try)
   *[other] Name it ({ $tries } tries)
}
pick-trick = Which trick will you show?
pick-trick-unseen = The others look away.
which-trick = Which trick is this?
type-trick = Type part of its name.
no-such-trick = No trick of the list is called that.
arms-trick = As a trick …
watch-trick = Let the arms flow without stopping, and keep the throws as calm as in the plain pattern.
watch-trick-of = Watch the trick of turn { $turn }
event-guess-no-longer-right = But { $name }’s guess { $guess } does not fit the cards that are shown.
match-so-far = { $done } of { $games } games played – { $score }
saved-match = Match of { $games } games
saved-game-number = Game { $number }
continue-match = Continue the match
called-out-by = Called out by
correction-level = { $name } plays at level { $level } from this turn on.
correction-changes-nothing = Turn { $turn } is already booked that way, so nothing was changed.
correction-keeps-dealt-cards = Dealt cards cannot be changed, so these are the cards that were laid.
from-last-turn = From the last turn: { $draws }
spectators-guessed = { $count ->
        [one] 1 spectator has
       *[other] { $count } spectators have
    } guessed
about-starter = Someone without a mathematics degree begins.
setup-more = More choices
setup-has-house-rules = This game has house rules, or is a match. See “More choices”.
row-so-far = Go on: a new lay has at least { $fewest } cards.
