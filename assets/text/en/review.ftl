## The command

help-review = What does a clip of juggling show?
help-review-file = A video (which needs ffmpeg), or a .txt of ball tracks in MOT16 form
help-review-claim = The pattern that is said to be juggled, of up to 12 throws
help-review-balls = How many balls, if there is no claim
help-review-fps = Frames per second of the tracks; a video has its own times
review-balls-differ = { $claim } is for { $own } balls. Leave --balls out: a claim says how many there are.

## What was seen

review-confirmed = Yes, { $pattern }
review-other = No, it was { $pattern }
review-neither = Neither, it was { $pattern }
review-read = It shows { $pattern }
review-cannot-tell = Cannot tell
review-rounds = Longest run: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }.
review-breaks = It broke at { $times }.
review-props-seen = { $props } seen.
review-jugglers = { $count } people are juggling, and the nearest is judged.
review-twins = The camera cannot rule out { $twins }. To be sure, watch the hands.
review-arms-unjudged = Whether the arms really cross is for the table to see.
review-long-period = A camera can check patterns of up to { $most } throws.
doubt-no-throws = Nothing was seen in the air. Hands and throws must be in the picture, and clubs or rings must be chosen.
doubt-too-short = Too little of it was seen. It takes two rounds and six throws without a break.
doubt-missed-throws = Low throws may have been missed.
doubt-no-fit = No pattern fits the throws well. A pattern of more than five throws must be claimed, and Mills Mess, clubs and rings must be named.
doubt-spare-balls = More balls were seen than the pattern has.
doubt-other-order = The heights fit a pattern, but the order of the balls does not.
doubt-hands-unseen = The balls could not be followed through the hands, so their number is not certain. Take balls that stand out from hands and shirt.
doubt-box = It is { $pattern } or the box. In { $pattern } the 1 leaves after the high throw, and in the box they leave together. Step through the clip to see which.
doubt-arms-may-cross = The arms may have crossed. If it was Mills Mess or the like, choose Mills Mess.
doubt-alike = { $one } and { $other } fit about equally well. More rounds may tell them apart, or else watch the hands in slow motion.
doubt-mostly = Much of the clip shows { $pattern }, but not all. Cut it to the part that is meant.
doubt-nothing-flies = A camera needs a throw of 3 or more to go by.
doubt-not-vanilla = Synchronous throws and multiplexes cannot be read. Compare the clip with the figure by eye.
hindrance-frame-rate = There are only { $rate } frames a second, and it takes about 30. Many cameras slow down in dim light.
hindrance-dark = The picture is dark. Use more light.
hindrance-faint = The balls hardly stand out. Take others, or another background.
hindrance-another-juggler = Somebody else juggles in the same part of the picture. Turn the camera away from them.

## What can go wrong

trouble-no-decoder = Clips and the camera need the program ffmpeg, which was not found on the PATH. Install it with “winget install ffmpeg” on Windows, “brew install ffmpeg” on a Mac, or “sudo apt install ffmpeg” on Linux, and start this program again. The browser version needs nothing.
trouble-no-file = The file cannot be opened.
trouble-missing = There is no such file.
trouble-not-a-video = This is no video that can be played here. If it is one, copy it again, or save it as an MP4 in H.264.
trouble-too-long = The clip is longer than the limit of { $most } minutes. Cut it to the juggling.
trouble-bytes = The clip is larger than the limit of { $most } GiB. Cut it to the juggling.
trouble-pixels = The picture is larger than the limit of { $most } pixels a side.
trouble-hung = The decoder stopped answering. Try again, or save the clip as an MP4 in H.264.
trouble-no-tracks = The file has no tracks. Each line must be frame,id,left,top,width,height.
trouble-big-tracks = The tracks are larger than the limit of { $most } MiB.
trouble-track-line = Line { $line } is not frame,id,left,top,width,height in plain numbers, without thousands marks.
trouble-crowded = At line { $line }, a frame has more than { $most } balls.
trouble-no-camera = No camera was found. Plug one in, or open a clip from a phone.
trouble-camera-gone = The camera gives no picture, and has been switched off. Check that it is connected and allowed, and that no other program uses it.
trouble-not-recorded = The clip could not be recorded.

## The review screen

screen-review = Review a clip
review-invitation = See what was really juggled
review-how = Film from the front, with the hands and the highest throw in the picture. The answer is advice: the table has the last word.
review-drop = You can also drop a clip on this window.
review-reading = Watching the clip …
review-thinking = Comparing …
review-claim = Claimed pattern
review-second-claim = Or was it
review-other-clip = Other clip
review-keep = Keep
review-save = Save with the verdict
review-save-long = Only the first { $minutes } minutes of the juggling were saved.
error-no-encoder = This browser could not make the video.
review-judged = Judged
review-judge-this = Judge this one
review-round = { $done ->
        [one] 1 round
       *[other] { $done } rounds
    }
review-claimed = Claimed
review-seen = Seen
review-table-decides = This is advice. The turn stands unless the table corrects it.
review-parting = At throw { $throw }, { $first } has a { $one } and { $second } a { $other }.
review-show-parting = Show that throw
review-needs-claim = Type the pattern, and the figure juggles it beside the clip.
review-line-up = Line up by hand
review-mark-first = Tap as a { $value } leaves the hand. Slow motion and single frames help.
review-mark-second = Tap again as that { $value } leaves one round later.
review-mark = Now
review-other-hand = Other hand
review-lined-up = Lined up by hand.
review-frame-back = One frame back
review-frame-on = One frame on
review-timeline = Place in the clip
review-tab-result = Result
review-tab-claims = Claims
review-tab-line-up = Line up
review-turn = Turn { $turn } · { $name }
review-take = Recording { $number }
review-takes = Tonight’s clips
review-takes-desktop = They stay on this computer, take at most 2 GiB, and are deleted after 12 hours unless you keep them.
review-takes-browser = They stay in this tab, take at most 200 MiB, and go with it unless you keep them.
review-delete = Delete them all
review-delete-really = Really delete them all
big-screen-video = Video: advice to the table
big-screen-claimed = Claimed: { $pattern }

## The camera

camera = Camera
camera-for-a-clip = Record a clip
camera-for-the-game = Film the game
camera-about-game = Each performance is recorded, and its rounds count themselves. Contest opens its clip.
camera-off = Camera off
camera-next = Other camera
camera-start = Start recording
camera-stop = Stop and review
camera-done = Done
camera-starting = Starting the camera …
camera-is-on = Camera on
camera-is-recording = Recording
set-up-untried = Stand in the frame, and juggle a few of your highest throws.
set-up-top = The throws leave the picture. Tilt the camera up, or step back.
set-up-hands = The hands are cut off. Tilt the camera down, or step back.
set-up-centre = Move to the middle of the picture.
set-up-far = The balls are tiny. Come closer.
set-up-good = Well framed.

## From a phone

phone-send-clip = Send a clip
phone-clip-of = Film with your camera app, from the front. Which turn does the clip show?
phone-clip-sending = Sending. Keep this page open.
phone-clip-sent = Sent. On the laptop, Contest opens it.
phone-clip-failed = The clip did not arrive. Move closer to the network, and send it again.
denied-big-clip = The clip is larger than { $most } MiB. Cut it to the juggling.
denied-no-clip = This file is not a video.
denied-no-room = The laptop could not store the clip.
trouble-camera-refused = The browser does not let this page use the camera. Allow the camera in the page’s settings, beside its address, and try again.
review-tap-to-read = Tap to read the clip
