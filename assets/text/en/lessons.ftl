## The steps

lesson-numbers = What the numbers mean
lesson-for = Learn { $name }
step-throw = The { $throw } alone
step-opening = The first two throws
step-only = Only { $props }
step-orbit = One part, { $props }
step-basic = { $parity ->
    [0] The fountain
    *[other] The cascade
    }, { $props }
step-beginner = The beginner version
step-shorter = Shorter, { $props }
step-arms = The arms, { $props }
step-plain = Without the arms
step-heffs = A double to yourself
step-four-count = Passing in 4-count
step-in-and-out = One round and back
step-mime = With empty hands
step-flash = Start and stop
step-running = Keep it running
step-number = The { $number }
step-row = A row of numbers
start-as-the-figure = Start as the figure does.
goal-rounds = Goal: { $count } rounds in a row.
goal-catches = Goal: { $count } catches in a row.
goal-tries = Goal: { $count } clean tries.
height-chest = at chest height
height-shoulders = at shoulder height
height-eyes = at eye level
height-head = just above your head
height-reach = as high as you can reach
height-above = about { $metres } m above your head

## What to watch

watch-hand-across = A 1 is no throw: hand it straight across, quickly and without looking down.
watch-flat = A 2x goes flat and fast to the other hand, hardly rising at all.
watch-bounce = Let it hit the same spot on the floor every time, and wait for it to come up to your hand.
watch-crossing = The { $throw } crosses to the other hand and peaks { $height }, equally high from both sides.
watch-straight = The { $throw } goes straight up, peaks { $height } and comes back to the same hand; practise it on both sides.
watch-opening = { $order ->
    [same] Throw two { $first }s, one after the other and not together, so that both peak { $height }
    *[other] Throw the { $first }, which peaks { $height }, and right after it the lower { $second } from the other hand
    }; then catch both, and start from the other side too.
watch-one-ball = This is how { $prop } travels through the pattern, and the 0s are only waiting: { $calls }.
watch-orbit = Throw only the pattern’s { $throws }, with the { $top } peaking { $height }: { $calls }.
watch-left-out = With { $missing } missing, each 0 is a beat’s pause: { $calls }.
watch-basic = The pattern grows out of this one, so get it calm first, with every throw peaking { $height }.
lowered = { $which ->
    [some] one
    *[all] the
    } { $laid } as { $thrown ->
    [8] an 8
    *[other] a { $thrown }
    }
watch-beginner = It has the same rhythm with fewer balls, as you throw { $changes }: { $calls }.
watch-shorter = This is the pattern without its { $without }: let the { $top } peak { $height }, and give each number after it its own height.
watch-arms = Copy the figure’s arms in slow motion, and keep an empty hand moving as if it held something.
watch-plain = These are the trick’s throws with the arms at rest: get them so sure that you need not think about them.
watch-heffs = The pattern has doubles to yourself: throw each straight up, and catch it with the same hand.
watch-four-count = Pass every second right-hand throw, and aim just outside your partner’s left shoulder.
watch-in-and-out = Out of the { $parity ->
    [0] fountain
    *[other] cascade
    }, throw { $round } just once, saying the numbers aloud, and go straight back.
watch-in-and-out-by = Out of the { $parity ->
    [0] fountain
    *[other] cascade
    }, throw { $way_in } to get in, then { $round } just once, and { $way_out } to get back.
watch-mime = Move along with the figure in slow motion, until your hands know what comes next.
watch-flash = Throw only { $throws }, then stop and catch everything; when that is easy, add one throw at a time.
watch-flash-rounds = Stop after { $rounds ->
    [one] one round
    *[other] { $rounds } rounds
    } and catch everything; when that is easy, add another.
watch-running = Let every { $top } peak { $height }, and { $care }.
care-multiplex = let the balls that share a hand leave it at the same instant
care-together = let both hands throw at the very same instant
care-ones = hand each 1 across without looking down
care-lower = keep the { $low } { $height }
care-twos = use each 2 as a pause in which that hand only holds
care-zeros = wait out each 0 instead of rushing on
care-rhythm = keep the rhythm as even as a clock
watch-rhythm = Keep the rhythm as even as a clock.
watch-passing = Say your own throws aloud, and watch the passes come instead of following your own.

## The first lesson

number-means = { $number ->
    [3] Your hands take turns, one on each beat, and each number is one throw. A 3 is the cascade’s: it crosses, and that ball is thrown again three beats later.
    [4] A 4 comes back to the same hand, as every even number does. It takes a beat longer than a 3, so it peaks higher, { $height }.
    [5] A 5 crosses, as every odd number does, and peaks { $height }. Each higher number needs a good deal more height.
    [1] A 1 is handed straight across, so that the other hand can throw it on the very next beat.
    [2] A 2 stays in its hand, which simply waits for a beat. Here the left hand has only 2s.
    *[0] A 0 is an empty hand: it has nothing to throw on its beat. In the card game, the ten is a 0 and the ace is a 1.
    }
row-means = A row is thrown over and over, and once through it is a round. In 441, right throws a 4, left a 4, right hands across, and then the same from the left. The row’s average is its number of balls.
sheet-about = The hands take turns, one number on each beat. Odd numbers cross, and even ones come back to the same hand. A 1 is handed across, a 2 is held, and a 0 is an empty hand.

## What to learn next

lesson-learned = learned ✓
lesson-steps = { $all } steps
lesson-steps-done = you know { $known } of its { $all } steps
lesson-only-arms = only the arms are new
lesson-new-throws = { $count ->
    [0] you know all its throws
    [one] one new throw, the { $throws }
    *[other] new throws: { $throws }
    }

## The camera's tips

tip-uneven = Your { $lower } { $value }s are about { $by } cm lower than your { $lower ->
    [left] right
    *[right] left
    }.
tip-too-alike = Throw your { $high }s higher: they rise about { $one } cm, and your { $low }s { $other } cm.
tip-scattered = Your { $value }s rise anywhere from { $least } to { $most } cm. Aim each at the same height.
tip-limping = Your throws do not come at even intervals. Try it with the metronome.
tip-steady = Your throws are even. The camera finds nothing to correct.
tip-unlike = The camera sees throws, but not this pattern yet.
start-in-one-hand = To start: { $props } in the { $hand } hand.

## The screens

screen-learn = Learn a pattern
about-learn = From one ball to the whole, step by step
learn-field = Your cards, a siteswap or a trick
learn-hint = 441, 531 or Mills Mess
learn-start = Start the lesson
learn-about-numbers = New to siteswap? The figure shows you
learn-under-way = Go on with
learn-suggested = What to learn next
learn-take-home = Take the patterns home
learn-it = Learn it
learn-step-by-step = Learn it step by step
lesson-step-of = Step { $number } of { $all }
lesson-all-steps = All steps
lesson-previous = Previous step
lesson-next = Next step
lesson-can-do = I can do this
lesson-tick = I can do step { $number }
lesson-finished = You have learned { $name }!
lesson-what-next = What next?
lesson-to-the-pattern = On to the pattern
lesson-new-to-numbers = New to this? What the numbers mean
lesson-metronome = Metronome
lesson-slow = Slow motion
lesson-tempo = Tempo
lesson-beats = { $beats } beats a minute
lesson-slower = Slower, higher
lesson-faster = Faster, lower
lesson-usual-tempo = Usual tempo
lesson-own-tempo = As the camera saw me: { $beats }
lesson-peaks = The { $throw } peaks { $height }.
lesson-theory = Theory
lesson-sheet = Sheet to print
lesson-pin = Show on the big screen
lesson-unpin = Take off the big screen
lesson-unseen = The camera sees only one person’s balls in the air, so it cannot count this step.
lesson-best-run = Best run: { $count ->
    [one] 1 catch
    *[other] { $count } catches
    }
lesson-catches = { $count ->
    [one] 1 catch
    *[other] { $count } catches
    }
lesson-goal-reached = Goal reached!
lesson-not-recorded = Nothing is recorded.
lesson-counts-any = Here the camera counts every catch, whatever the throw.
lesson-scan = Scan to learn it on your phone
lesson-scan-sheet = Scan for the steps, and save them
keys-lesson = In a lesson
phone-open-lessons = Open the lessons (needs internet)
phone-read-sheet = Read the steps
phone-save-sheet = Save the steps as a file

## Drilling chosen patterns

drill-which = Patterns …
drill-any = Any, at my level
drill-tonight = Tonight’s games
drill-list = A list, from Find patterns …
drill-field = Or type some
drill-these = Drill the list
drill-of = { $count } chosen patterns
drill-score = { $right } of { $asked } right
drill-too-few = A drill needs at least two plain siteswaps with throws up to f, and there are { $count } here.
drill-unfit = “{ $text }” is no plain siteswap with throws up to f.
drill-left-out = { $count } are left out: only plain siteswaps can be named, and at most { $most }.
sheet-file = lesson
sheet-saved = Open it in a browser to print it.
phone-no-lessons = No lesson is on offer just now.
learn-share-all = Share or print all
lesson-fixed-tempo = A hand-built pattern keeps its own tempo. Slow motion still works.
drill-typed = Drill these
learn-did-you-mean = Did you mean this?
lesson-needs-phones = For a QR code there, first switch Phones on under Event night.
lesson-as-cards = Is the a an ace? Then it is { $pattern }
call-pause = pause
call-throw = { $hand } { $throw }
call-both-sides = { $calls }, then the same from the other side
watch-cued-arms = With only { $props }, move both arms as in the whole trick: { $cue }.
watch-cued-flash = Do the whole trick for only { $beats } beats, then stop and catch everything: { $cue }.
lesson-mirror = Copy the figure like a mirror: either side will do.
lesson-tap = Tap your beat
lesson-own-pace = Tempo { $percent } %
lesson-goal-in-catches = That is { $count } catches.
learn-learned = Learned
guess-right-turned = The guess { $guess } is right: it is { $thrown }, begun on another throw.
guess-also-allowed = It is right if the juggler chose to throw { $thrown }, which this level allows too.
sheet-save = Save this page
call-hold = { $hand } holds
learn-drill = Name them in the trainer
