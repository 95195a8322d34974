## The steps

lesson-numbers = What the numbers mean
lesson-for = Learn { $name }
step-throw = The { $throw } alone
step-basic = { $parity ->
    [0] The fountain
    *[other] The cascade
    }, { $props }
step-plain = Without the arms
step-four-count = Passing in 4-count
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

watch-hand-across = Hand the ball straight across, quickly and without looking down.
watch-bounce = Let it hit the same spot on the floor every time, and wait for it to come up to your hand.
watch-crossing = The { $throw } crosses to the other hand and peaks { $height }, equally high from both sides.
watch-straight = The { $throw } goes straight up, peaks { $height } and comes back to the same hand.
watch-basic = Get this calm first, with every throw peaking { $height }.
watch-plain = These are the trick’s throws with the arms at rest: get them so sure that you need not think about them.
watch-four-count = Pass every second right-hand throw, and aim just outside your partner’s left shoulder.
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
about-learn = Step by step, alone or as a workshop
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
step-known = The pattern { $pattern }
step-ball-way = { $number ->
    [0] One ball’s path
   *[other] Ball { $number }’s path
    }
step-part = { $juggler }’s part
step-first-passes = { $count ->
    [one] The first pass
   *[other] The first { $count } passes
    }
step-rounds = { $count ->
    [1] One round
    [2] Two rounds
    [3] Three rounds
    [4] Four rounds
   *[other] { $count } rounds
    }, and collect
step-throws = { $count ->
    [2] Two
    [3] Three
    [4] Four
    [5] Five
    [6] Six
   *[other] The first { $count }
    } throws, and collect
step-clash = Why 543 fails
step-no-clash = Why 534 works
step-try = Make a row yourself
clash-means = Count on from each throw by its number. The 5, the 4 and the 3 all end on the same beat, in the same hand. So 543 cannot be juggled, although its average is a whole number.
no-clash-means = These are the same numbers in another order. Now every throw ends on a beat of its own, so each hand gets one ball at a time. Such a row is a siteswap.
try-a-row = Your row begins with 5 and 3. Which third number gives every throw a beat of its own? There are three. Then try any row.
try-works = { $row } works: { $balls }.
try-where = The first circle is a { $number }. Tap the beat on which its ball is thrown again.
try-where-right = Yes: { $number } on, in the { $hand } hand.
try-where-wrong = That is { $tapped } on. Count { $number } from the first circle, and tap that beat.
timeline-beat = Beat { $number }
watch-known = This practises { $throws }.
watch-calls = It goes: { $calls }.
watch-count = Make { $count } throws, counting them aloud.
watch-collect = Then stop, and catch everything.
watch-both-sides = Start from each side in turn.
watch-other-hand = Learn it with the hands swapped too.
watch-top = Let { $throw } peak { $height }.
watch-as-the-figure = Start as shown, and count the rounds aloud.
watch-part = { $juggler } says this aloud, and moves along with empty hands: { $calls }. A self is a cascade throw to your own other hand.
watch-cued-trick = Keep the throws high enough to give the arms time: { $cue }.
call-then = then
call-together = { $one } while { $other }
call-hand-across = { $hand } passes across
call-in-words = { $hand } throws { $height ->
    [high] high and{" "}
    [low] low and{" "}
   *[only] {""}
    }{ $way ->
    [across] across
   *[straight] straight up
    }
call-only-catches = only catches
throw-by-number = the { $throw }
throw-in-words = the { $way ->
    [flat] pass across
   *[other] { $height ->
        [high] high{" "}
        [low] low{" "}
       *[only] {""}
        }{ $way ->
        [across] crossing throw
       *[straight] column
        }
    }
way-place = { $place ->
    [outside] on the outside
    [other-side] over on the other side
    [raised] raised high
    [over-arm] crossed over the other arm
    [under-arm] crossed under the other arm
    [under-leg] under the leg
    [palm-down] palm down
    [behind] behind the back
   *[middle] near the middle
    }
way-flight = The { $hand } hand, { $place }, { $path ->
    [straight] throws it straight up
    [flat] passes it flat
    [down] sends it down
   *[arc] throws it in an arc
    }; the { $catcher } hand catches it { $there }.
way-empty-hand = Use only this ball, but move both arms as the figure does.
way-carried = This ball is never thrown. Carry it along the figure’s path, and move the empty hand too.
lesson-hard-moment = Hard moment
lesson-mistake = Usual mistake
lesson-right-way = Correct
lesson-own-lesson = Learn { $pattern } step by step
hard-any = Keep going where one round ends and the next begins.
hard-arms = The { $hand } hand has to be { $place } already when its throw is due.
hard-pass = { $juggler }’s pass from the { $hand } has to reach { $partner }’s { $catcher } hand on its beat, just outside the shoulder.
hard-stacked = Several balls leave the { $hand } hand at the same instant, and each has its own way.
hard-lands-first = { $throw } is thrown after { $other }, but lands before it.
hard-hand-across-under = The { $hand } hand passes across while { $other } is up, so you cannot look at it.
hard-hand-across = The { $hand } hand has to find the other without your eyes.
hard-together = Both hands let go at the very same instant.
hard-clears-hand = The { $hand } hand has to throw { $kinds ->
    [alike] just before it catches: its throw makes room for what is coming down
   *[unlike] { $throw } in time to make room for { $other }
    }.
hard-follows = { $kinds ->
    [alike] Each ball leaves after the one before, not with it, and goes just as high, so that they land one by one
   *[unlike] { $throw } has to leave while { $other } is still up, and lands after it
    }.
hard-peak = { $throw } has to peak { $height } every time.
mistake-any = The movement gets faster and smaller with every round.
mistake-average = Only the average is checked, and not where the throws land.
mistake-too-low = The { $hand } hand hurries { $throw }, so it stays too low and comes down too soon.
mistake-land-together = { $other } is too low, so two balls come down at once.
mistake-lobbed = The hand-across is lobbed in an arc instead of going straight, and arrives too late.
mistake-handed-across = { $throw } is handed across in a hurry, instead of thrown.
mistake-crosses = { $throw } from the { $hand } hand drifts across, as in the cascade, instead of going straight up.
mistake-rushed-pass = The pass is hurried and too low, which leaves the partner no time.
mistake-rushed = The tempo creeps up, and the throws get too short.
mistake-plain-arms = The { $hand } hand falls back into plain juggling, and throws before it is { $place }.
screen-hand = What can I do with these cards?
hand-about = Tap the cards in your hand.
hand-too-many = That is more than { $most } cards.
hand-ready = You can juggle these
hand-none-ready = None yet. A pattern counts once you have ticked it in a lesson.
hand-nearest = The nearest to learn
hand-no-lay = These cards give no lay that is easy to learn.
hand-thrown-as = thrown as { $thrown } · { $balls }
watch-go-on = Go from one round into the next without a pause. A round is once through the numbers.
call-place = { $hand } throws, { $place }
skill-hand-across = the hand-across
watch-for-passing = Learn this first, for { $number ->
    [1] the zip, which is handed straight across
    [4] the heff, a double that comes back to the same hand
   *[other] the trelf, a triple to your own other hand
    }.
watch-collect-passing = Then stop, and catch everything. A hand that is still full catches one more; or start without what it would not throw.
watch-landing-order = They land in reverse order: { $order }.
mistake-later-lower = Each throw gets a little lower than the one before, until there is no time to catch.
mistake-too-high = { $throw } goes as high as { $other }, and so comes down too late.
