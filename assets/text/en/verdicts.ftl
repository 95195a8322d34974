## Small words

list-and = { $first } and { $last }
word-or = or
balls = { $count ->
        [0] no balls
        [one] 1 ball
       *[other] { $count } balls
    }
period = period { $period }
the-throw = the { $throw }
the-throw-at = the { $throw } in place { $place }

## Text that cannot be read

did-you-mean = Did you mean { $mends }?
read-as = Read as { $pattern }.
syntax-empty = There is no pattern here. Try 531.
syntax-unexpected = “{ $found }” is not part of siteswap notation here.
syntax-unclosed = This “{ $bracket }” is never closed.
syntax-unopened = This “{ $bracket }” has no opening bracket.
syntax-comma = A comma belongs between the two hands of a pair, as in (4,4), or between all the throws.
syntax-throw-missing = A throw is missing here.
syntax-pair-or-repeat = Round brackets hold a pair, as in (4,4), or a repeat, as in (531^3).
syntax-number-missing = A number above 0 is missing here.
syntax-star = The * can only stand at the very end.
syntax-passing = This is a passing pattern, and here only one juggler’s will do.
limit-text = The text is longer than the limit of { $most } characters.
limit-period = The pattern is longer than the limit of { $most } beats, counted up to a final *.
limit-value = This throw is above the limit of { $most }.
limit-multiplex = A hand can throw at most { $most } props at once.
limit-nesting = Brackets can be nested { $most } deep at most.
cards-empty = There are no cards here. Try 915.
cards-picture = { $letter ->
        [Q] The queen (Q)
        [D] The queen (D)
        [K] The king (K)
       *[other] The jack ({ $letter })
    } is not in this game: the cards are A and 2 to 10.
cards-unknown = “{ $found }” is not a card. The cards are A and 2 to 10; the ten is also T or 0.
field-extends = Meld being extended
field-thrown = Thrown as
field-guess = Guess
thrown-not-plain = Cards are thrown one number per beat, as in 612.

## Patterns

pattern-valid = { $pattern } is a siteswap: { $balls }, period { $period }.
pattern-invalid = { $pattern } is not a siteswap.
pattern-other-order = The same numbers work as { $order }.
fault-average = The average is { $sum } ÷ { $beats } = { $average }, but it must be a whole number of balls.
fault-together = { $throws } land in the same hand on the same beat.
fault-on-zero = { $throws } { $count ->
        [one] lands
       *[other] land
    } on the beat of a 0, when that hand must be empty.
fault-no-throw = { $throws } { $count ->
        [one] lands
       *[other] land
    } in the { $hand } hand on a beat on which it does not throw.
fault-too-many = { $throws } land together in the { $hand } hand, which throws only { $room } on that beat.

## Lays

verdict-legal = Legal
verdict-illegal = Not legal
legal-as-laid = { $laid } is thrown as it is laid: { $balls }.
legal-thrown-as = { $laid } is thrown as { $thrown }: { $balls }.
lay-other-order = The same cards work as { $order }.
illegal-not-in-deck = The card { $card } is here { $count } times, but the two packs hold only { $most }.
illegal-too-short = A lay needs at least { $fewest } cards, and this has { $count }.
illegal-one-number = All cards are the same, but a lay needs two different numbers.
illegal-nothing-added = No card was added to the meld { $meld }.
illegal-missing = An extension keeps every card of the meld { $meld }, but { $cards } { $count ->
        [one] is
       *[other] are
    } missing.
illegal-order = The { $card } in place { $place } breaks the order of the meld { $meld }.
illegal-thrown-one-number = Thrown as { $thrown }, only one number is left, but there must be two.
handicap-length = There are { $cards } cards, but the thrown pattern has { $thrown ->
        [one] one number
       *[other] { $thrown } numbers
    }.
handicap-card = The { $value } in place { $place } cannot be thrown as { $thrown }: { $cause }.
handicap-not-above = it is not above level { $level }
handicap-below-period = a card smaller than the period, { $period }, stays as it is
handicap-once = the period, { $period }, is subtracted only once
handicap-other = only the period, { $period }, may be subtracted
remark-thrown-meld = That would extend { $thrown }, which is only how a beginner throws the meld. On the table lie the cards { $meld }, and they must work before anything is subtracted.
remark-reading = At level { $level } the cards read { $laid }{ $level ->
        [11] , with a for 10 and b for 11
       *[other] , with a for 10
    }.
remark-odd-meld = Check the meld: { $meld } is no siteswap at any level.
guess-right = The guess { $guess } is right: it names { $thrown }.
guess-wrong = The guess { $guess } is wrong: { $thrown } was thrown.
guess-names-cards = The guess { $guess } is wrong: it names the cards, but { $thrown } was thrown.
guess-other-order = The guess { $guess } is wrong: it has the numbers of { $thrown } in another order, and that is another pattern.
remark-ten-is-zero = Below level 10, a ten counts as 0.
remark-one-stays = One card is not reduced, since that would leave only one number.
guess-moot = The guess does not count, since the lay is not legal.

## Other props

clubs = { $count ->
        [one] 1 club
       *[other] { $count } clubs
    }
rings = { $count ->
        [one] 1 ring
       *[other] { $count } rings
    }
syntax-only-settings = These settings name no pattern. Begin them with pattern=531 or the like.
