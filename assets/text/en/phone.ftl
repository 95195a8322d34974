## Joining

phone-code = The code on the big screen
phone-name = Your name
phone-mathematician = I have a degree in mathematics
phone-play = I want to play
phone-watch = I only watch and guess
phone-leave = Sign out
phone-leave-really = This phone then has no seat and no points any more. You can join again.
phone-offline = No connection to the host. Trying again …
phone-no-game = No game is running yet.
phone-waiting = Wait until the host lets you in. Your number is { $number }.
phone-admitted = You are in. Your cards come when the host deals you in.
phone-watching = You are in the audience, with { $points }.

## Without encryption

phone-unencrypted = { $why } Your cards stay on the laptop, unless the host lets this phone play without encryption.
phone-no-webrtc = This browser cannot encrypt the connection, because it has no WebRTC. Try another browser.
phone-blocked = The encrypted connection does not get through. A VPN on this phone or the laptop’s firewall may block it.
phone-no-key = This phone joined without encryption. Join again under the same name to get it.
phone-join-again = Join again
phone-plays-on-laptop = You are in, and play on the laptop.
phone-unencrypted-allowed = Not encrypted: someone who listens to this network can see your cards.
denied-needs-encryption = This phone may not play without encryption.

## Playing

phone-hand-tap = Tap cards of your hand. Tap one in the row to take it back.
phone-cards-tap = Tap the cards that you lay. Tap one in the row to take it back.
phone-row-empty = Your lay, in the order of the throws
phone-row-help = New cards go where the bar is. The arrows move it.
phone-left = Move the bar left
phone-right = Move the bar right
phone-clear = Clear
phone-hints = Hints
phone-preview = Watch it
recognised-by-name = Recognised by { $name }
phone-revealing = Look at the big screen!
phone-skip-reveal = Show the result here now
phone-table = The table

## Guessing

phone-guess = Guess
phone-erase = Erase the last number
phone-guesses-left = Guess the throws: a is a throw of 10, b of 11. { $count ->
    [one] 1 guess
   *[other] { $count } guesses
} left.
phone-shout = Call your guess out loud.
phone-guess-along = Your last guess before the reveal counts. a is a throw of 10, b of 11.
phone-bet-open = Your guess: { $guess }
phone-bet-right = Your guess { $guess } was right!
phone-bet-wrong = Your guess { $guess } was wrong.

## Refusals

denied-malformed = The host cannot read this request ({ $cause }). Reload the page.
denied-too-big = A request may have at most { $most } bytes.
denied-foreign = Only the game’s own page may ask this. Open it by the numeric address that the host shows.
denied-code = That is not this evening’s code.
denied-token = This phone is not signed in any more. Join again.
denied-full = The room is full: { $most } phones have joined.
denied-too-fast = Not so fast. Try again in a moment.
denied-busy = The host’s program did not answer. Try again.
denied-stale = Too late: the game has moved on.
denied-not-yours = That is not yours to do now.
denied-not-plain = A guess is a row of at most 80 numbers.
denied-already-guessed = That has been guessed, and was wrong.
denied-no-guesses = A phone has { $most } guesses for each pattern. Call further ones out loud.
denied-lay = That lay is not allowed.
phone-your-turn = Your turn: lay, extend or pass
phone-figure-for-you = The figure juggles for you
phone-juggle-now = Juggle now, then tap how it ended
phone-show-now = Turn your cards over
phone-discard-now = Now discard a card
phone-may-swap = You may swap cards
phone-may-draw = You have extended, and need not draw
phone-choose-level = Choose your level first.
phone-in-safari = Scanned from the Control Centre? Tap the compass to open this in Safari first, or the phone forgets its seat.
phone-left-game = You have left this game. The host can deal you in again.
phone-type-lay = Type the lay now
phone-correct = Correct one of my lays
phone-goes-back-really = The cards then go back into your hand, and your turn is over.
phone-wrong = { $guess } was wrong.
phone-noted = { $guess } counts if it turns out to be right.
phone-bets-closed = These cards have been seen, so guesses no longer count.
phone-tally = { $tally }, { $recognised } recognised
denied-misfit = { $misfit } Nothing was changed. The table can settle it in the log on the laptop.
denied-guessed-first = That has been guessed already.
phone-quiz = Which pattern is on the big screen?
phone-quiz-answer = It was { $answer }.
phone-figure = Choose your figure
denied-too-late = The time is up.
phone-overrule-really = Only do this if the table agrees. The cards are then laid against the referee’s verdict, and everyone is told so.
phone-minutes-left = { $round }: { $minutes } min left
phone-on-roster = You are on the tournament’s roster.
phone-next-round = You join in the next round.
phone-no-table = You have no table in this round. Guess along!
phone-your-table = You play at: { $table }
phone-begins = { $name } begins.
phone-on-stage = Your table plays on the big screen.
phone-result-sent = { $name } has sent the result. The host has yet to confirm it.
phone-send-result = Send the result
phone-cards-left = How many cards does each player have left? The fewest win.
phone-did-not-finish = left early
phone-agree-to-video = I may be in the night’s video
