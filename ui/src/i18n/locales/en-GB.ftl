## Everywhere

app-name = Skerry
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
full-screen = Full screen
number = { $value }
quit = Quit
seed-of = Seed: { $seed }

## The player

your-name = Your name
your-avatar = Your look
avatar =
    { $avatar ->
        [captain] Captain
        [navigator] Navigator
        [deckhand] Deckhand
        [corsair] Corsair
       *[other] Sailor
    }
welcome = Welcome aboard
edit-profile = Change name and look
profile-title = Who’s sailing?

## Starting a game

your-voyage = Your voyage
set-sail = Set sail
continue = Continue
new-voyage = New voyage
choose-world = Choose a seed…
game-name = Game name
game-name-placeholder = Named after you
seed = Seed
seed-placeholder = Surprise me
seed-hint = Any words will do. The same seed always makes the same islands.
loading = Unrolling the chart…

## Saved games

saved-games = Saved games
saves-empty = No saved games. Every voyage saves itself as you play.
save-times =
    { DATETIME($date, day: "numeric", month: "short") } · { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
delete-save = Delete { $name }
delete-title = Delete this game?
delete-warning = It will be gone from this device for good.
delete-keep = Keep it
delete = Delete

## Joining a game

nearby = Games nearby
nearby-empty = No sails in sight. Ask a friend on the same network to switch on “Open to network”.
nearby-players =
    { $count ->
        [0] Nobody aboard
        [one] { $names } is aboard
       *[other] { $count } aboard: { $names }
    }
nearby-you-must-update = Update Skerry to join
nearby-host-must-update = The host must update Skerry
join = Join
join-by-invite = Join by invite
invite = Invite
invite-placeholder = Paste it here
invite-hint = The host gets one with “Copy invite”, once their game is open.
joining = Rowing over…

## Playing

world = The world
crew = Crew
crew-count =
    { $count ->
        [one] One player
       *[other] { $count } players
    }
you = you
host = Host
open-to-network = Open to network
copy-invite = Copy invite
invite-copied = Invite copied
invite-not-copied = The clipboard is out of reach. Select the invite and copy it yourself:
board = Board
land = Land
port = Port
starboard = Starboard
fire-port =
    { $state ->
        [reloading] Port guns reloading
       *[ready] Fire to port
    }
fire-starboard =
    { $state ->
        [reloading] Starboard guns reloading
       *[ready] Fire to starboard
    }
zoom-in = Zoom in
zoom-out = Zoom out
ship-pointer = Your ship lies at { $hour } o’clock
# Follows the four movement keys.
hint-desktop =
    { $place ->
        [aboard] or click to sail. Land at any beach.
       *[ashore] or click to walk. Your ship is waiting.
    }
hint-touch =
    { $place ->
        [aboard] Tap the sea to sail. Land at any beach.
       *[ashore] Tap to walk. Your ship is waiting.
    }

## The menu

menu = Menu
resume = Resume
leave = Leave game
leave-note =
    { $guests ->
        [0] Your voyage saves itself as you play.
        [one] Leaving ends the game for your guest too.
       *[other] Leaving ends the game for your { $guests } guests too.
    }

## The controls

controls = Controls
help-ashore = Ashore
help-walk = Walk
help-run = Run
help-board = Board your ship
help-aboard = At sea
help-sail = Sail
help-broadsides = Fire to port, to starboard
help-fire = Fire at the nearest ship
help-land = Land on a beach
help-view = The view
help-zoom = Zoom
help-together = Together
help-together-text = Switch on “Open to network”, and your game shows under “Games nearby” for everyone on your network. If a friend cannot see it, send them an invite.
help-or-click = or arrows, or click
help-or-wheel = or the wheel
help-touch-move = Tap, or hold to steer
help-touch-button = Buttons below
help-touch-pinch = Pinch
help-touch-camera = Camera button
# The keys that are not letters.
key =
    { $code ->
        [Escape] Esc
        [ShiftLeft] Shift
        [Space] Space
        [Equal] +
        [Minus] −
       *[other] { $code }
    }

## Pictures

picture = Take a picture
picture-hint-whole = Save the whole view, or drag to choose an area.
picture-hint-area = Drag the frame or its corners, or draw a new one.
picture-area = Area
picture-move = Chosen area: move it with the arrow keys
picture-top-left = Top left corner: move it with the arrow keys
picture-bottom-right = Bottom right corner: move it with the arrow keys
picture-scale = Picture size
picture-times = { $scale }×
picture-save = Save picture

## When the game cannot be played

failure-remedies = What to try
failure-cause = The cause
graphics-title = Skerry cannot draw the world
graphics-explanation = It could not use this device’s graphics. Your saved games are safe.
graphics-try-driver = Update your graphics driver, then start Skerry again.
graphics-try-linux = On Linux, install Mesa’s Vulkan drivers (mesa-vulkan-drivers), which work without a graphics card.
graphics-try-remote = In a virtual machine or remote desktop, switch on 3D acceleration.
connection-title = Skerry did not start properly
connection-explanation = This window could not reach the game behind it.
connection-try-restart = Quit, then start Skerry again.

## Notices, one for each code in the game's API. A path or a technical cause is shown beneath.

notices = Notices
notice-player-joined = { $name } joined the voyage
notice-player-left = { $name } left
notice-exported = Picture saved
notice-name-empty = Type a name first.
notice-name-too-long = That name is too long. Keep it to { $max } characters.
notice-name-unprintable = That name has a hidden character, such as a line break. Type it afresh.
notice-seed-too-long = That seed is too long. Keep it to { $max } bytes: a Latin letter takes one, and others up to four.
notice-profile-needed = Choose a name before you play.
notice-not-playing = Start or join a game first.
notice-not-host = Only the host can do that.
notice-outside-world = That place is beyond the edge of the world.
notice-invite-invalid = That is not a Skerry invite. Ask the host to copy it again, and paste all of it.
notice-unreachable = Could not reach that game. Check that you are on the same network, and that it is still open.
notice-join-timed-out = The host did not answer in time. Check your connection, then try again.
notice-you-must-update = The host has a newer Skerry. Update yours to join.
notice-host-must-update = The host has an older Skerry. Ask them to update.
notice-game-full = That game is full, with { $max } players. Try again when someone leaves.
notice-game-closed = That game is closed. Ask the host to switch on “Open to network”.
notice-own-game = That is your own game. A second player needs a profile of their own.
notice-joined-elsewhere = You joined this game from another window, so it goes on there.
notice-host-left = The host left. Your copy of the game is saved, and you can continue it.
notice-host-lost = Lost touch with the host. Your copy of the game is saved: continue it, or join again.
notice-host-misbehaved = The host sent something that makes no sense. Try joining again.
notice-dropped = The host dropped you from the game. Try joining again.
notice-open-failed = Could not open the game. Check your network and firewall, then try again.
notice-browse-failed = Could not look for games nearby. Check your network, or join by invite.
notice-save-missing = That saved game is no longer there.
notice-save-damaged = That saved game is damaged, and was left as it is.
notice-save-too-new = That game was saved by a newer Skerry. Update yours to continue it.
notice-save-in-use = That game is being played. Leave it before you delete it.
notice-save-failed = Could not save the game, and will keep trying. Check that the disk has room.
notice-storage-failed = Could not use your saved data. Check that the disk has room and can be written to.
notice-export-empty = That area is empty. Drag out a larger one.
notice-export-scale = Choose a picture size from 1× to { $max }×.
notice-export-too-large = The picture would be over { $max } pixels across. Choose a smaller area or size.
notice-export-failed = Could not save the picture. Check that the disk has room.
