edit-numbers = Numbers
edit-throw = Throw
edit-keep = Keep
edit-add-beat = + Beat
edit-remove-beat = − Beat
edit-add-prop = + { $prop ->
    [club] Club
    [ring] Ring
   *[ball] Ball
}
edit-remove-prop = − { $prop ->
    [club] Club
    [ring] Ring
   *[ball] Ball
}
edit-reverse = Backwards in time
edit-cards = Add Rummy cards …
edit-about-swap = On the ladder, each ring is where a throw lands. Drag one onto another, and the two swap.
edit-about-dragging = Drag the disc (throw) or the ring (catch): on the stage for its place, on the ladder for its time.
edit-about-passers = Drag the disc (throw) or the ring (catch) for its place or its time, and a letter to move that passer.
edit-about-held = Nothing leaves the hand here. Pick another throw, or choose thrown 2s under Style.
edit-about-routine = A routine is changed pattern by pattern: edit each alone, and put them into a list.
edit-about-invalid = Only a pattern that can be juggled can be edited.
edit-about-symmetry = A change also applies to the same throw of the other hand, and of the other passers.
edit-about-palm = The palm faces down.
edit-about-keeping = The name and every change go into links, lessons, videos and JML files.
edit-previous = Previous throw
edit-next = Next throw
edit-symmetry = Symmetry
edit-throw-down = Overhand throw
edit-catch-down = Overhand catch
edit-reset = Make this throw plain again
edit-handle-throw = Where it is thrown
edit-handle-catch = Where it is caught
edit-handle-juggler = Where { $juggler } stands
edit-name-hint = Give it a name
edit-add-to-list = Add to a list …
edit-added = { $name } is now in the list “{ $list }”.
edit-no-swap = These two cannot swap: one would have to land before it is thrown, or beyond a limit.
edit-no-beat-less = This pattern has no beat to spare.
edit-no-ball-less = No throw of this pattern is high enough to give up a prop.
edit-no-such-pattern = That would give no pattern that can be written and juggled.
edit-only-balls-bounce = Only balls bounce. Choose them under Style.
edit-no-bounce = At this tempo, the throw has no time for a bounce.
throw-reverse = Reverse
throw-under-arm = Under arm
throw-behind-back = Behind back
throw-under-leg = Under leg
throw-claw = Claw
throw-bounce = Bounce
openings-in = Where your cards fit into { $meld }
openings-about = Pick a meld to see where each of your cards fits into it.
opening = { $others ->
    [0] The { $card } fits alone:
    [one] The { $card } fits with one more card:
   *[other] The { $card } fits with { $others } more cards:
}
openings-none = No place, even with two more cards: { $cards }
openings-gave-up = This meld is too long to try every place.
causal-diagram = Causal diagram
about-routine = Each pattern runs for its rounds, and the shortest transition leads into the next. Write x and a number after a pattern to set its rounds, as in “cascade x6, box x4”.
list-perform = Perform
entry-rounds = Rounds when the list is performed (0: automatic)
edit-about-cards = Enter some cards, to see where each could go into the pattern.
edit-from-home = Make a pattern
edit-new-list = Name of a new list
edit-replace = Replace “{ $name }” in { $list }
