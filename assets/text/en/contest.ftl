## What to watch for in two patterns

a-throw = { $value ->
        [8] an 8
        [11] an 11
        [18] an 18
       *[other] a { $value }
    }
difference = { $agreeing ->
        [0] The two have no throw in common: a hand
        [one] After the { $after }, the other hand
       *[other] After { $after }, the next hand
    } { $does }. In { $other } it would { $would }.
difference-does = { $way ->
        [empty] stays empty for a 0
        [pass] passes a 1 across
        [hold] holds a 2
        [across] throws { $throw } across
       *[up] throws { $throw } straight up
    }
difference-would = { $way ->
        [empty] stay empty for a 0
        [pass] pass a 1 across
        [hold] hold a 2
        [across] throw { $throw } across
        [higher] throw higher, { $throw }
        [lower] throw lower, { $throw }
       *[up] throw { $throw } straight up
    }
difference-not-plain = The hands take turns, with one ball each. Where they throw { $thrown }, { $other } has { $guessed }.

## The answers

contest-topic = { $topic ->
       *[cards] The cards
        [subtraction] The subtraction
        [guess] A guess
        [thrown] What was thrown
        [rounds] The rounds
    }
contest-heading = Contested: { $topic }
answer-allowed = Yes, { $thrown } is allowed
answer-not-allowed = No, not as { $thrown }
answer-right-guess = Yes, { $guess } is right
answer-no-it-was = No, it was { $thrown }
answer-yes-it-was = Yes, it was { $thrown }
answer-not-that = No, it is not { $guess }
answer-enough-rounds = Yes: { $done } of { $needed }
answer-too-few-rounds = No: { $done } of { $needed }
answer-extension = The old cards { $meld } keep their order, and { $count ->
        [one] one card is
       *[other] { $count } cards are
    } new.
answer-repeat = { $name } played this in turn { $turn }. It may be repeated, since it is now { $modification }.
answer-subtraction = The lay has { $period } cards, so level { $level } may take { $period } off each card above { $level }: { $sums }.
answer-nothing-to-subtract = Level { $level } may only lower a card that is above { $level }, and at least { $period }, the number of cards. There is none.
answer-choices = Level { $level } may throw { $choices }.
answer-more-choices = { $count } more
answer-same = It is the very pattern that was thrown.
answer-same-turned = A pattern goes round and round, so it may be named from any throw on: { $guess } is { $thrown }.
answer-seen-as-claimed = The claimed pattern is the one that was seen.
answer-other-balls = { $other } also takes { $balls }, not { $real }.
answer-stays-secret = The cards stay face down, so the guessing can go on.
answer-no-break = At least { $needed } rounds went by without a break.
answer-broke = It broke in round { $round }.
answer-broke-at = It broke in round { $round }, at { $time } in the clip.
answer-round-is = One round of { $pattern } is { $count } throws.
answer-taken-out = { $count ->
        [one] 1 ball fewer
       *[other] { $count } balls fewer
    }
row-meld = meld
row-laid = laid
row-thrown = thrown
row-guessed = guessed
caption-guessed = Guessed
caption-allowed = Allowed
caption-seen = Seen
caption-claimed = Claimed
assumed-added = the cards added where they fit
assumed-rounds = { $rounds } rounds needed

## The questions

contest-what = What is contested?
contest-asked-by = { $name } asks
contest-earlier = Earlier turn
contest-later = Later turn
contest-which-guess = Which guess?
contest-whose-guess = Who guessed { $guess }?
contest-which-cards = Turn the cards over. Which are they?
contest-gives-away = Everyone then knows the pattern.
contest-face-down = The cards still lie face down.
contest-keep-secret = Only say right or wrong
contest-turn-over = Show them to everyone
contest-thrown-as = What was thrown for { $cards }?
contest-what-was-seen = What did the table see?
contest-how-many-rounds = How many rounds without a break?
contest-which-level = What is the player’s level?
contest-no-level = A level is a number from 3 to 11.
contest-no-number = Type a number of rounds.
contest-other-cards = Other cards
contest-other-level = Other level
contest-tables-word = The table’s word
contest-by-tables-word = This goes by the table’s word.
contest-by-clip = This goes by the clip.
contest-look-alike = To a camera, { $patterns } look alike.
contest-seen-is-allowed = The player may throw these cards as { $seen } too.
contest-look-at-clip = Review the clip
contest-open-clip = Open a clip
contest-or-rule = Overrule: { $ruling }
contest-again-from = Apply it, and play again from turn { $turn }
contest-suggestions = Suggestions

## The rulings

ruling-stands = The lay stands
ruling-goes-back = The cards go back
ruling-nothing-changes = Nothing changes
ruling-counts-as = The lay counts as { $thrown }
ruling-was-recognised = It was recognised, so the rounds do not matter
ruling-rounds-count = The rounds count
ruling-guess-counts = { $name } has recognised it
ruling-guess-does-not-count = The guess does not count
ruling-other-guess-counts = The guess does not count, but { $name } had typed it right
ruling-nobody-recognised = The guess does not count, and the cards go back
ruling-guessed-again = They named it right afterwards
contested-settled = Turn { $turn } was contested: { $outcome }.
contested-overruled = Turn { $turn } was contested, and the table overruled the referee: { $outcome }.
contested-upheld = { $topic ->
       *[cards] the cards { $numbers } are legal
        [subtraction] the subtraction to { $numbers } is allowed
        [guess] the guess { $numbers } is right
        [thrown] { $numbers } was thrown
        [rounds] all rounds were done
    }
contested-rejected = { $topic ->
       *[cards] the cards { $numbers } are not legal
        [subtraction] the subtraction to { $numbers } is not allowed
        [guess] the guess { $numbers } is wrong
        [thrown] { $numbers } was not thrown
        [rounds] there were too few rounds
    }

## Judge, the trainer and the phones

judge-whole-meld = The whole meld
judge-added-cards = The added cards
field-seen = The table saw
field-rounds = Rounds without a break
show-arcs = Arcs
trainer-watch-again = Watch it again
trainer-show-difference = Show the difference
phone-contest-which = Which turn do you contest?
phone-contest-sent = Asked. The contest is on the laptop and the big screen.
denied-contest-open = Another contest is being settled.
contest-step-back = One step back
judge-topic = { $topic ->
       *[cards] Cards
        [subtraction] Subtraction
        [guess] A guess
        [thrown] What was thrown
        [rounds] Rounds
    }
phone-contest-open = Turn { $turn } is being contested.
ruling-count-again = It broke, so the count starts again
ruling-count-on = Only miscounted: go on from { $rounds }
ruling-with-level = { $ruling }, and { $name } has level { $level }
answer-rows-turned = The two are turned to start where they agree.
contest-correct = Correct the turn
contested-counted = { $outcome } ({ $rounds } counted)
contested-seen = { $outcome } ({ $seen } was seen)
