## Everywhere

app-name = Skerry
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
full-screen = Full screen
number = { $value }
quit = Quit
search-clear = Clear the search
show-more = Show more ({ $count } left)
step-down = Decrease: { $label }
step-up = Increase: { $label }
voyage-of = { $name }’s voyage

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
follow-link = Join your friend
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
save-campaign =
    { $role ->
        [gameMaster] Campaign · game master
       *[player] Campaign · player
    }
save-running = Being played now
delete-save = Delete { $name }
delete-title = Delete this game?
delete-warning = It will be gone from this device for good.
delete-campaign-warning = Only this device has its private boards, hidden pieces and notes. They will be gone for good.
delete-keep = Keep it
delete = Delete
running-title = Already under sail
running-players =
    { $count ->
        [0] Being played on another device
       *[other] Aboard now: { $names }
    }
running-join = Join them
running-apart = Play a separate copy
running-note = A separate copy is saved under its own name, and the two never mix.

## Joining a game

nearby = Games nearby
nearby-empty = No sails in sight. Ask a friend on the same Wi-Fi to switch on “Open to network”, or to send you an invite.
nearby-players =
    { $count ->
        [0] Nobody aboard
        [one] { $names } is aboard
       *[other] { $count } aboard: { $names }
    }
nearby-you-must-update = Update Skerry to join
nearby-host-must-update = The host must update Skerry
join = Join
link-opened = You opened an invite to another game
link-opened-note = Leave this one to join it? This voyage is saved.
link-follow = Leave and join
link-stay = Stay here
join-by-invite = Join by invite
join-field = Invite or address
join-placeholder = Paste a link, or type an address
join-hint = Anyone in the game finds both under “Invite friends”.
joining = Rowing over…
knocking = Knocking…
knocking-note = Waiting to be let in.
played-with = Played with
played-with-times =
    { $times ->
        [one] Met once, on
       *[other] Met { $times } times, last on
    } { DATETIME($date, day: "numeric", month: "short") }

## When games cannot find each other

tips = What to try
tips-title = No game in sight?
tip-same-network = Put both devices on the same Wi-Fi or wired network.
tip-guest-network = Guest, hotel and school networks often keep devices apart. A phone’s hotspot does not.
tip-vpn = A VPN can hide the local network. Pause it, or let it allow local traffic.
tip-firewall = Allow Skerry through the firewall on both devices.
tip-own-firewall = Allow Skerry to accept incoming connections in this device’s firewall, or let another player host.
tip-invite = An invite often works where the list does not.

## Playing

world = The world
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

## The crew, and where they are

crew = Crew
crew-count =
    { $count ->
        [one] One player
       *[other] { $count } players
    }
you = you
mark-owner =
    { $mode ->
        [tabletop] Game master
       *[explore] Owner
    }
mark-deputy = Deputy
mark-host = Host
mark-away = Away
mark-muted = Muted
mark-hears-you = Can hear you
way =
    { $tiles ->
        [one] One tile
       *[other] { $tiles } tiles
    } away, at { $hour } o’clock
way-tiles = { $tiles }
# Above the name of a place.
arrival =
    { $kind ->
        [island] Land ho
        [area] Entering
        [board] On the table
       *[sea] Open water
    }
measure =
    { $measure ->
        [admit] Let in
        [decline] Not now
        [mute] Mute
        [unmute] Unmute
        [deputise] Make deputy
        [demote] Dismiss as deputy
        [kick] Kick out
        [ban] Ban
       *[unban] Lift ban
    }
ban-title = Ban this player?
ban-warning = They are put out, and cannot come back until the ban is lifted under “Game settings”.

## Chat

chat = Chat
chat-open =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
chat-close = Close chat
chat-channels = Channel
chat-channel =
    { $channel ->
        [everyone] Everyone
        [whisper] Whisper
       *[near] Near
    }
chat-unread = { $count } unread
chat-recent = New messages
chat-history = Earlier messages
chat-empty =
    { $channel ->
        [whisper] A whisper reaches one player, wherever they are.
        [everyone] What you say here reaches the whole crew, however far.
       *[near] What you say here reaches those beside you, and anyone who joins them.
    }
chat-audience = Who can hear you
chat-hearers =
    { $shown ->
        [all] Can hear you: { $names }
       *[some] { $count } players can hear you
    }
chat-nobody =
    { $channel ->
        [everyone] Nobody else is in the game
       *[near] Nobody is near enough to hear you
    }
chat-message = Message
chat-placeholder =
    { $channel ->
        [whisper] Whisper…
        [everyone] Say to everyone…
       *[near] Say to those near…
    }
chat-room = { $count } left
chat-over = { $count } too many
chat-send = Send
whisper-choose = Choose who hears
whisper-only = Only { $name } hears
whisper-to = To { $name }
whisper-to-you = To you

## Letting others in

open-to-network = Open to network
reopen = Playing with friends again?
reopen-note = Open it, so that they can join.
not-now = Not now
invite-friends = Invite friends
invite-closed =
    { $role ->
        [host] Open your game first, and its invite appears here.
       *[guest] This game is closed to newcomers. Ask the host to switch on “Open to network”.
    }
invite-no-network = This device has no address that a friend could call yet. Check that it is on a network.
invite-locked = The game is locked, so nobody new gets in, even with an invite.
invite-code = QR code of the invite
invite-scan = Scan it with a phone’s camera
invite-link = Invite link
copy-invite = Copy invite
invite-copied = Invite copied
invite-not-copied = The clipboard is out of reach. The link is selected, so copy it yourself.
invite-addresses =
    { $count ->
        [one] Or they can type this address
       *[other] Or they can type one of these
    }
invite-trouble = Friends cannot get in?
knock-by = { $name } is knocking
# Follows the name of whoever is knocking.
knock =
    { $behind ->
        [0] asks to join
       *[other] asks to join · { $behind } more waiting
    }
settings = Game settings
settings-anyone = Let anyone in
settings-anyone-hint =
    { $entry ->
        [anyone] Strangers come straight aboard.
       *[ask] Strangers knock, and you decide.
    }
settings-lock = Lock the game
settings-lock-hint = Only those playing now can get back in.
settings-pause = Pause the game
settings-pause-hint = The world stands still. Chat goes on.
banned = Banned
banned-empty = Nobody. To kick or ban a player, choose them in the crew panel.
unban-player = Lift ban on { $name }
paused = Paused
paused-note = The owner or a deputy can unpause. You can still chat.
unpause = Unpause

## Keeping the game going

connection-state =
    { $connection ->
        [findingHost] Handing over to a new host…
        [alone] Sailing apart from the others
       *[reconnecting] Reconnecting…
    }
connection-alone-table = Out of touch with the others
connection-alone-note = Play on. You will rejoin them when they are back in reach.
newer-copy = { $name } has a newer copy of this game
newer-copy-note =
    It has { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } more play. Move everyone to it?
newer-copy-take = Use theirs
newer-copy-keep = Keep ours

## The menu

menu = Menu
back-to-game = Back to game
leave = Leave game
leave-note =
    { $others ->
        [0] Your voyage saves itself as you play.
       *[other] If you leave, the others sail on.
    }
leave-table-note =
    { $others ->
        [0] The campaign saves itself as you play.
       *[other] If you leave, the others play on.
    }
game-and-seed = { $name } · Seed: { $seed }

## The controls

controls = Controls
help-ashore = Ashore
help-walk = Walk
help-run = Run
help-board = Board your ship
help-aboard = At sea
help-sail = Sail
help-broadsides = Fire to port, to starboard
help-fire = Fire at the nearest foe
help-land = Land on a beach
help-view = The view
help-zoom = Zoom
help-together = Together
help-together-text = To mute a player, choose them in the crew panel.
help-channel = Switch channel, in chat
help-knock = Answer a knock
help-or = or
help-or-click = or click
help-or-wheel = or the wheel
help-touch-move = Tap, or hold to steer
help-touch-button = Buttons below
help-touch-pinch = Pinch
help-touch-chat = Speech button
# The keys that are not letters.
key =
    { $code ->
        [Escape] Esc
        [ShiftLeft] Shift
        [ShiftRight] Right Shift
        [AltLeft] Alt
        [AltRight] Right Alt
        [NumpadEnter] Num Enter
        [NumpadAdd] Num +
        [NumpadSubtract] Num −
        [Semicolon] ;
        [Quote] '
        [Backquote] `
        [Backslash] \
        [Control] Ctrl
        [Meta] ⌘
        [Space] Space
        [Delete] Del
        [Backspace] ⌫
        [PageUp] PgUp
        [PageDown] PgDn
        [BracketLeft] { "[" }
        [BracketRight] ]
        [Comma] ,
        [Period] { "." }
        [Slash] /
        [Equal] +
        [Minus] −
        [ArrowUp] ↑
        [ArrowLeft] ←
        [ArrowDown] ↓
        [ArrowRight] →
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
picture-saving = Saving the picture…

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
notice-player-joined = { $name } joined
notice-player-left = { $name } left
notice-player-kicked = { $name } was kicked out
notice-player-banned = { $name } was banned
notice-host-changed = { $name } is hosting now
notice-you-host = You are hosting now
notice-rejoined = You are back with the crew, where they last saw you
notice-reunited = You are back in touch with the crew
notice-deputised = You are a deputy now: you can answer knocks and change the game’s settings
notice-demoted = You are no longer a deputy
notice-copy-kept = Your copy of the game had gone its own way. It is safe under “Saved games”, as “{ $name }”.
notice-offer-taken = Everyone has moved to the newer copy of the game
notice-offer-failed = Could not move to the newer copy, so this one goes on.
notice-desync-reported = Your game fell out of step, and was put right. A report was saved.
notice-exported = Picture saved
notice-name-empty = Type a name first.
notice-name-too-long = That name is too long. Keep it to { $max } characters.
notice-name-unprintable = That name has a hidden character, such as a line break. Type it afresh.
notice-seed-too-long = That seed is too long. Keep it to { $max } bytes: a Latin letter takes one, and others up to four.
notice-profile-needed = Choose a name before you play.
notice-not-playing = Start or join a game first.
notice-not-host = Only the host can do that. Ask them to.
notice-not-allowed = You do not have the right to do that. Ask the game’s owner.
notice-against-rules = The game’s rules do not allow that.
notice-no-such-player = That player is no longer here.
notice-chat-empty = Type something first.
notice-chat-unprintable = That message has a hidden character. Type it afresh.
notice-chat-too-long = That message is too long. Keep it to { $max } characters.
notice-chat-too-fast = That was too fast. Wait a moment, then send it again.
notice-place-invalid = That link leads to no place. Ask for it again, or copy all of it.
notice-outside-world = That place is beyond the edge of the world. Choose a nearer one.
notice-invite-invalid = That is not a Skerry invite or an address. Ask your friend to copy it again, and paste all of it.
notice-unreachable = Could not reach that game. Check that you are on the same network, and that it is still open.
notice-join-timed-out = The host did not answer in time. Check your connection, then try again.
notice-you-must-update = The host has a newer Skerry. Update yours to join.
notice-host-must-update = The host has an older Skerry. Ask them to update.
notice-game-full = That game is full, with { $max } players. Try again when someone leaves.
notice-game-closed = That game is closed. Ask the host to switch on “Open to network”.
notice-game-locked = That game is locked. Ask its owner to unlock it.
notice-declined = You were not let in this time. Ask the host, then knock again.
notice-knock-unanswered = Nobody can let you in just now. Try again when the owner or a deputy is playing.
notice-kicked = You were put out of the game. Your copy of it is saved.
notice-banned = You are banned from that game. Only its owner or a deputy can lift the ban.
notice-own-game = That is your own game. A second player needs a profile of their own, and a host who has dropped out returns by another player’s invite.
notice-joined-elsewhere = You joined this game from another window, so it goes on there.
notice-host-misbehaved = The host sent something that makes no sense. Try joining again.
notice-dropped = The host dropped you from the game. Try joining again.
notice-open-failed = Could not open the game. Check your network and firewall, then try again.
notice-firewalled = Other devices cannot reach this one. Allow Skerry in its firewall, or open TCP port { NUMBER($port, useGrouping: 0) } and UDP port 5353.
notice-browse-failed = Could not look for games nearby. Check your network, or join by invite.
notice-save-missing = That saved game is no longer there. Choose another, or start a new one.
notice-save-damaged = That saved game is damaged, and was left as it is. Restore a backup, or join a friend who has the game.
notice-save-too-new = That game was saved by a newer Skerry. Update yours to continue it.
notice-save-in-use = That game is being played. Leave it before you delete it.
notice-save-failed = Could not save the game, and will keep trying. Check that the disk has room.
notice-storage-failed = Could not use your saved data. Check that the disk has room and can be written to.
notice-saves-set-aside =
    Your saved data was damaged, so it is set aside in the folder below. { $games ->
        [0] No saved game could be carried over whole.
        [one] One saved game was carried over whole.
       *[other] { $games } saved games were carried over whole.
    }{ $lost ->
        [0] { "" }
        [one] { " " }One is missing or incomplete: a friend who played it has a copy.
       *[other] { " " }{ $lost } are missing or incomplete: friends who played them have copies.
    }
notice-key-set-aside = The key that games know you by was damaged, so you are a new player to them. It is set aside in the folder below. To be yourself again, restore identity.key from a backup.
notice-damaged-save-kept = Your save of this game was damaged, so the host’s copy replaces it. The old one is kept in the folder below.
notice-storage-withheld = This browser lets Skerry keep nothing, so your games last only until the page closes. To keep them, allow this site to store data.
notice-storage-over-quota = This browser's storage is full, so nothing new is being saved. Play goes on. To make room, delete a saved game or a replay.
notice-export-empty = That area is empty. Drag out a larger one.
notice-export-scale = Choose a picture size from 1× to { $max }×.
notice-export-too-large = The picture would be over { $max } pixels across. Choose a smaller area or size.
notice-export-failed = Could not save the picture. Check that the disk has room.
notice-file-saved = File saved
notice-file-not-saved = Could not save “{ $file }”. Check that the disk has room, or choose another folder.
notice-import-failed = Could not import “{ $file }”. Check the file, or choose another.
notice-import-warning = Not all of that map could be kept.
notice-task-in-progress = Wait for the work in hand to finish, or cancel it.
notice-board-kept-aside = The table had moved on without you. Your copy of the board is safe under “Boards”, as “{ $name }”.
notice-board-shown = “{ $name }” is on the table
notice-board-not-made = Could not make that board. Change its settings, then try again.
notice-board-not-shown = Could not put “{ $name }” on the table. Try again.
notice-board-damaged = The board “{ $name }” is damaged, and was left as it is. The others still open.
notice-may-build = You may build now
notice-may-not-build = You may no longer build
notice-refused = { $detail }.
notice-not-at-table = That works only in a campaign.
notice-not-exploring = That works only on a voyage.
notice-not-game-master = Only the game master can do that. Ask them to.
notice-no-such-thing = There is no { $kind } “{ $name }”. Check the spelling.
notice-dice-invalid = Those dice cannot be rolled. Write them like 2d6+3.
notice-unknown-command = There is no such command. Try /roll, /secret or /w.
notice-notes-too-long = Those notes are too long. Keep them to { $max } bytes.
notice-picture-invalid = That picture cannot be used. Choose another.
