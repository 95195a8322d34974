## The big screen
big-screen = Big screen
big-screen-leave = Leave (Esc)
announce-turn = It is { $name }’s turn
announce-figure = The figure juggles for { $name }
rounds-so-far = Round { $done } of { $rounds }
scan-to-join = Scan to play or to guess along
quiz-answer = It was …
best-lay = One of tonight’s best lays
standings = Standings
standings-after = Standings after { $games ->
    [one] 1 game
   *[other] { $games } games
}
best-guessers = Best in the audience
wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
tally = { $wins }, { $cards } laid

## The lobby
screen-lobby = Event night
about-lobby = A big screen, and the cards on the players’ phones
lobby = Event
lobby-waiting = Event ({ $count })
to-the-table = To the table
phones = Phones
phones-off = Off
phones-on = On
about-phones = Players scan one code and hold their cards in their phone’s browser. All devices must be on one network; a phone’s hotspot is enough.
about-encryption = Hands travel encrypted. Someone who can alter the network’s traffic could still alter the phones’ page.
network = Network
network-only-here = No phone can reach this address. Join a Wi-Fi network or a hotspot, and choose it here.
network-gone = This computer has left that network. Choose another.
cannot-connect = Phones cannot connect?
try-same-network = Put the phone and this computer on the same Wi-Fi, and choose that network under the code.
try-hotspot = Guest networks of halls and hotels often keep devices apart. Switch on a phone’s hotspot and let everyone join it, this computer too. It needs no internet.
try-mobile-data = If a phone says that the network has no internet, stay connected, and switch off its mobile data and any VPN.
try-firewall = Let this program through the computer’s firewall: port { $port }, for both TCP and UDP.
try-http = Type the address with http, not https: http://{ $address }
listen-in-use = Port { $port } is taken, perhaps by another copy of this program. Close that, or start with “host --port” and another number.
listen-not-ours = { $address } is not an address of this computer.
listen-failed = Phones cannot be served on { $address }: { $cause }
guests = Guests
guests-none = Whoever scans the code shows up here. You decide who plays.
guests-waiting = Asking to play
guests-spectators = { $count } in the audience
guest-admit = Admit
guest-more = More
guest-remove = Sign this phone out
guest-to-audience = Send to the audience
guest-hand-over = Give this phone { $name }’s seat
guest-online = online
guest-offline = offline
guest-about = No. { $number } · { $level } · { $state }
guest-hand-on-laptop = This phone does not encrypt, so its hand stays on the laptop. { $why }
guest-no-webrtc = Its browser has no WebRTC; another browser may.
guest-blocked = Its packets do not arrive: let UDP port { $port } through the firewall, and switch off the phone’s VPN.
guest-no-key = It joined without encryption. Have it join again under the same name.
guest-unencrypted = This phone may play without encryption.
allow-unencrypted = Allow without encryption
require-encryption = Require encryption again
ask-allow-unencrypted = Let { $name }’s phone play without encryption?
about-allow-unencrypted = Anyone who listens to this network can then see { $name }’s cards and play that seat. Allow it only if { $name }’s own phone says that it cannot encrypt.
allow-unencrypted-really = Allow it
new-evening = New evening
about-new-evening = This clears the standings, signs every phone out, and makes a new join code. Saved games stay.
new-evening-really = Begin a new evening
second-window = As a second window
this-window = In this window (F5)
monitor = Monitor
laptop-is-public = The audience can see this window
may-sleep = The system did not agree to keep the display awake. Switch off its screen saver yourself.
show = Show
show-between = Between games
show-now = Now, for a break
event-title = The event’s title
programme = Patterns from
programme-library = Library
programme-favourites = Favourites
programme-list = A list
programme-read = The show has { $count ->
    [one] 1 pattern
   *[other] { $count } patterns
} from your list.
programme-no-favourites = There are no favourites yet.
programme-unusable = { $why } The show uses the library instead.

## At the table
plays-on-phone = { $name } plays on a phone.
seat-to-laptop = Move this seat to the laptop
shouted-first = Shouted first by
exposed-title = The audience can see this screen
exposed-warning = Blank or cover the projector before { $name }’s cards are shown.
exposed-anyway = Show the cards
announce-juggles = { $name } juggles
monitor-missing = No projector in the list? Plug it in and restart this program. The game and the phones come back.
guests-playing = Admitted
programme-skips = The show skips { $count ->
    [one] an entry
   *[other] { $count } entries
} that cannot be juggled, starting with “{ $first }”.
about-lobby-browser = A big screen for the game, and a show between games
big-screen-open = Open the big screen
phones-need-the-desktop = To hold their cards on their own phones, players need the desktop program as their host.
phone-is-away = { $name }’s phone is locked or out of reach. Call them.
about-guest-remove = Its points from the audience are lost. A player keeps seat and standing, and can be admitted again.
guest-remove-really = Sign it out
same-person = Is this { $name } again?
about-same-person = Phone no. { $number } has the name of someone who has played this evening. If it is theirs, it gets { $name }’s seat, cards and standing.
same-person-yes = Yes, the same person
same-person-no = No, someone else
about-rename = Seat and standing stay theirs.
count-past-games = { $games ->
    [one] Count 1 game of an earlier day too
   *[other] Count { $games } games of earlier days too
}
ask-guest-remove = Sign { $name }’s phone out?

## The big screen's moments
big-screen-turn = It is your turn.
big-screen-what = What is this?
big-screen-trick = shows a trick. Who can name it?
big-screen-name-trick = Name the trick
big-screen-of = of { $rounds }
big-screen-guesses = { $count ->
    [one] 1 guess
   *[other] { $count } guesses
} from the hall
big-screen-wrong = No, { $name }!
big-screen-has-it = { $name } has it!
big-screen-rounds = { $rounds ->
    [one] Round done!
   *[other] { $rounds } rounds!
}
big-screen-knew = { $percent } % of the hall knew
big-screen-dropped = Dropped!
big-screen-counting-again = The count starts again.
big-screen-nobody = Nobody has it
big-screen-goes-back = { $name }’s lay goes back
big-screen-allowed = Allowed
big-screen-rule = Rule { $number }
big-screen-on-the-table = On the table
big-screen-wins = { $count ->
    [one] wins!
   *[other] win!
}
big-screen-won-with = { $lays ->
    [one] 1 lay
   *[other] { $lays } lays
} in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
big-screen-after-games = After { $games ->
    [one] 1 game
   *[other] { $games } games
}
big-screen-hardest = Hardest lay of the evening
big-screen-column-wins = Wins
big-screen-column-cards = Cards
big-screen-column-recognised = Recognised
big-screen-column-points = Points
big-screen-quiz = Quiz
big-screen-answer-on-phones = Answer on your phone!
big-screen-shout = Shout it out!
big-screen-seconds = seconds
big-screen-how-guessed = How the hall guessed
big-screen-fewest-cards = Time is up, and the fewest cards win.
big-screen-new-pattern = Name the numbers! The pattern has { $fewest } to { $most } of them. The higher the throw, the higher its number.
big-screen-new-or-extended = It is a new pattern, or one from the table with more cards.
big-screen-replay = { $name } in slow motion
how-to-play = How it works · { $number }/{ $all }
how-numbers-title = Cards are throws
how-numbers = The higher the number, the higher the throw. Odd numbers cross, and even ones stay on their side. The hands take turns, and the cards repeat.
how-game-title = Juggle, and guess
how-game = A player juggles their hidden cards until another names the numbers. Then the cards are laid. Whoever has none left wins.
how-guess-title = Guess along!
how-guess-on-phone = A 1 is handed across, a 2 is held, a 3 crosses low, a 4 goes straight up, a 5 crosses high. Type your guess on your phone, and start on any throw.
how-guess-quietly = A 1 is handed across, a 2 is held, a 3 crosses low, a 4 goes straight up, a 5 crosses high. Start on any throw, and whisper: only the table may shout.

## The big screen's keys
big-screen-hide-keys = Hide keys
big-screen-type-cards = Type the cards as they lie: A, 2 to 9, T for the ten.
big-screen-turn-over = Turn them over
big-screen-type-again = Type again
big-screen-needs-the-hand = This needs the hand: on a phone, or after Esc.
big-screen-draw-one = Draw a card
big-screen-who-draws = Who draws?
big-screen-step = Step
big-screen-explain = Explain the game
