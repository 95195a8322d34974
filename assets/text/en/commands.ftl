## Help

help-siteswap-rummy = Referee for the jugglers’ card game Siteswap Rummy. Without a command, it opens the app.
help-watch = Open the app on a pattern, or with --flashed on a lay
help-render = Write the same picture as .png or looping .gif, without a window
help-check = Is it a siteswap, and why not?
help-judge = Is it a legal lay?
help-trace = Print the motion as JSON
help-bench = Measure the speed on this computer
help-bench-work = What to measure
help-any-lang = Language, instead of the system’s
help-any-json = Print the result as one JSON object
help-any-fullscreen = Fill the screen
help-any-pattern = A siteswap such as 531; a is 10 and b is 11
help-watch-pattern = A siteswap such as 531; cards, if --flashed, --thrown, --extends or --guess is given
help-render-pattern = A siteswap such as 531; cards, if --flashed, --thrown, --extends or --guess is given
help-any-cards = Cards such as 915 or "9 A 5"; the ace is A or 1, the ten is T, 0 or a separate 10
help-any-flashed = The player’s level: the most balls ever flashed, 3 to 11 (9 if not given)
help-any-thrown = What was thrown, in any rotation
help-any-extends = The meld that is extended; the cards are then the whole new meld
help-any-guess = A guess to judge
help-any-bps = Beats per second (by default, what suits the pattern)
help-any-dwell = Beats that a prop rests in the hand, 0.5 to 1.6 (1.3 if not given)
help-trace-fps = Frames per second
help-trace-beats = How many beats (by default, until the hands repeat)
help-render-output = The file to write, ending in .png or .gif
help-render-size = Width and height in pixels (PNG 1280x720, GIF 800x600)
help-render-beat = The moment that a PNG shows and a GIF starts on, in beats
help-render-view = Where the viewer stands
help-render-theme = Dark or light stage
help-render-colours = One colour for each ball, or for each orbit
help-render-slow = How many times slower than life a GIF plays
help-render-no-trails = Leave out the trails
help-render-no-numbers = Leave out the numbers on the balls
help-render-no-ladder = Leave out the ladder diagram

## Errors

error-output = The result could not be written: { $cause }
error-range = { $flag } must be from { $least } to { $most }.
error-level = --flashed must be at least 3. More than 11 plays as 11.
error-blank = { $flag } is empty. Give it a value, or leave it out.
error-frames = That would be more than the limit of { $most } frames. Lower --fps or --beats.
error-format = The name { $file } must end in .png or .gif.
error-size = --size is WIDTHxHEIGHT, as in 800x600, with each side from { $least } to { $most }.
error-slow = --slow must be 1, 2, 4 or 8.
error-no-app = This build cannot draw. Build it again without --no-default-features.
error-no-screen = There is no screen to open a window on. Start the program on a desktop, or write a picture instead: siteswap-rummy render 531 -o 531.gif
error-no-driver = No graphics driver was found. Install your graphics card’s Vulkan driver, or the software one; on Debian and Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers. The commands check and judge need none.
error-graphics = The graphics failed: { $cause }. On Linux, scripts/run names any missing system packages.
error-write = { $file } could not be written: { $cause }
error-gif-length = One loop would take { $frames } frames, and the limit is { $most }. Use less slow motion, or a PNG.

## Notes

props-touch = This pattern is so dense that some props touch.
export-saved = Saved as { $file }
export-by-orbit = Coloured by orbit: with one colour per ball, the loop would be very long.
