## The table

boards = Boards
panels = Panels
panel =
    { $panel ->
        [tiles] Tiles
        [pieces] Pieces
        [turns] Turns
        [dice] Dice
        [notes] Notes
       *[table] Table
    }
panel-close = Close the panel
change-named = { $name }: change
edit-named = Edit { $name }
remove-named = Remove { $name }
private-board = Private board
private-board-note = Only you can see it.
private-board-show = Show players
private-board-ask = Show this board?
private-board-warning = Everyone moves to “{ $name }”. Hidden pieces, fog and notes stay as they are.
private-board-yes = Show it
viewing-as-player = Viewing as a player
viewing-as-player-note = The board is as they see it.
master-away = The game master is away
master-away-note = Play on. Fog and secrets wait for them.
guide-desktop =
    { $step ->
        [build] This board is yours. Choose a tile, and drag to build. The right button drags the view.
        [pieces] Under “Pieces”, put down heroes and monsters. Paint fog over what is still a secret.
        [invite] “Open to network” lets players in. Prepare more in private under “Boards”.
       *[play] Click to walk, and drag your pieces. Make one of your own under “Pieces”.
    }
guide-touch =
    { $step ->
        [build] Choose one of the “Tiles”. One finger builds, and two move the view.
        [pieces] Under “Pieces”, put down heroes and monsters. Fog is among the tools.
        [invite] Invite your players from the menu. The chart at the top holds your other boards.
       *[play] Tap to walk, and drag your pieces. Make one of your own under “Pieces”.
    }
guide-next =
    { $left ->
        [0] Got it
       *[other] Next
    }

## Tools

bench = Workbench
tools = Tools
tools-all = All tools
tool-options = { $name } options
tool-shelf =
    { $shelf ->
        [draw] Draw
        [shape] Shape
        [master] Fog and places
       *[play] Play
    }
tool =
    { $tool ->
        [brush] Brush
        [line] Line
        [rectangle] Rectangle
        [fill] Fill
        [raise] Raise
        [lower] Lower
        [flatten] Flatten
        [erase] Erase
        [pick] Pick
        [scatter] Scatter
        [select] Select
        [piece] Piece
        [fog] Fog
        [reveal] Reveal
        [ruler] Ruler
        [circle] Circle
        [cone] Cone
        [ping] Ping
        [area] Area
        [arrival] Arrival
       *[play] Move
    }
tool-about =
    { $tool ->
        [brush] Drag to paint the tile in hand
        [line] Drag out a wall, a fence or a road
        [rectangle] Drag out a floor, a room or a roof
        [fill] Replace all the like ground that touches
        [raise] Drag to lift the ground a step
        [lower] Drag to sink the ground a step
        [flatten] Drag to level with where you began
        [erase] Drag to clear roofs, things or floor: whichever you begin on
        [pick] Take a tile from the board
        [scatter] Drag to strew a mix of tiles
        [select] Drag out a part to move, copy or turn
        [piece] Put a piece on the board
        [fog] Drag to hide a part from the players
        [reveal] Drag to lift the fog
        [ruler] Drag to measure a distance
        [circle] Drag from the middle to the rim
        [cone] Drag from the tip to the far end
        [ping] Point a place out to everyone
        [area] Drag out a place, and name it
        [arrival] Choose where players appear
       *[play] Walk, and drag pieces
    }
board-action =
    { $action ->
        [undo] Undo
        [redo] Redo
        [selectAll] Select all
        [copy] Copy
        [cut] Cut
        [paste] Paste
        [rotate] Rotate
        [delete] Delete
        [sliceUp] Slice higher
        [sliceDown] Slice lower
        [sliceOff] No slice
        [zoomIn] Zoom in
        [zoomOut] Zoom out
        [fit] Whole board
        [findMe] Find me
        [nextPiece] Next piece
       *[cancel] Cancel
    }
brush-size = Size
density = Density
density-percent = { $value }%
stack = Stack
stack-about = Build on top, instead of into the ground
turned-by = { $degrees }°
rectangle-kind = Filled or outline
rectangle =
    { $kind ->
        [outline] Outline
       *[filled] Filled
    }
fog-shapes = Shape
fog-shape =
    { $shape ->
        [rectangle] Box
        [room] Room
       *[brush] Brush
    }
pasting = Choose where it goes
area-name = Area’s name
cursor-at = { NUMBER($x, useGrouping: 0) }, { NUMBER($y, useGrouping: 0) }
cursor-on = { $tile } at height { $height }
cursor-pressed = held down

## The view

view = View
grid = Grid
slice = Height slice
slice-about = Cuts away all above a height, to look into buildings
slice-none = Off

## The palette

palette-search = Search tiles
palette-found = Found
palette-none = No such tile. Try a plainer word, such as tree, wall or light.
shelves = Themes
shelf =
    { $shelf ->
        [recent] Recent
        [nature] Nature
        [harbour] Harbour
        [village] Village
        [castle] Castle
        [dungeon] Dungeon
        [interiors] Interiors
       *[own] This board’s own
    }
scatter-mix = Change the mix of { $count }
scatter-mixed = In the mix

## Pieces

pieces-pages = New or placed
pieces-add = New
pieces-list = On the board ({ $count })
pieces-all = All pieces
pieces-search = Find a piece
pieces-none =
    { $count ->
        [0] No pieces yet.
       *[other] No piece has that name.
    }
piece-selected = Selected piece
piece-details = Details
piece-next = The next piece
piece-name = Name
piece-look = Change the figure
piece-looks = On the board
piece-size = Size
piece-tiles = { $size }×{ $size }
piece-colour = Colour
piece-colour-number = Colour { $number }
piece-owners = Moved by
piece-owned-by =
    { $count ->
        [0] Moved by the game master
       *[other] Moved by { $names }
    }
piece-hidden = Hidden from players
piece-fogged = Under fog, so players do not see it
piece-remove = Remove
health = Hit points
health-most = Out of
health-of = { $now } of { $most } hit points
health-short = { $now }/{ $most }
health-lose = Lose a hit point
health-gain = Gain a hit point
statuses = Marks
status =
    { $status ->
        [asleep] Asleep
        [blessed] Blessed
        [bleeding] Bleeding
        [blind] Blind
        [burning] Burning
        [charmed] Charmed
        [dead] Dead
        [frightened] Frightened
        [frozen] Frozen
        [poisoned] Poisoned
        [shielded] Shielded
       *[stunned] Stunned
    }
figures = Figures
figure =
    { $figure ->
        [knight] Knight
        [wizard] Wizard
        [ranger] Ranger
        [rogue] Rogue
        [cleric] Cleric
        [barbarian] Barbarian
        [bard] Bard
        [dwarf] Dwarf
        [villager] Villager
        [merchant] Merchant
        [guard] Guard
        [pirate] Pirate
        [goblin] Goblin
        [orc] Orc
        [skeleton] Skeleton
        [ghost] Ghost
        [cultist] Cultist
        [wolf] Wolf
        [rat] Rat
        [spider] Spider
        [slime] Slime
        [crab] Crab
        [ogre] Ogre
        [dragon] Dragon
       *[pawn] Pawn
    }
token = Token
token-make = Use your own picture…
token-too-large = “{ $file }” is too large. Choose a picture of up to { $megabytes } MB.
token-unreadable = Could not read “{ $file }”.

## Turns

round = Round { $round }
turn-yours = Your turn · round { $round }
turn-end = End this turn
turn-first = Start
turn-next = Next turn
turn-previous = Previous turn
turn-add = Add { $name } to the order
turn-remove = Take { $name } out of the order
turn-extra = Add a trap, a storm…
initiative-of = Initiative of { $name }
turns-none = Nobody is taking turns. Add pieces, and give each an initiative: the highest goes first.
turns-order = The order
turns-outside = Not in the order
turns-roll = Roll a d20 for each
turns-clear = Clear
turns-clear-title = Clear the turn order?
turns-clear-warning = Every initiative is forgotten. The pieces stay.

## Dice

dice-kinds = Dice to add
die-add = Add a d{ $sides }
die-dropped = not counted
dice-formula = Dice to roll
dice-example = 2d6+3
dice-advantage = Advantage
dice-disadvantage = Disadvantage
dice-less = Subtract one
dice-more = Add one
dice-clear = Empty the hand
dice-secret = Secret
dice-secret-about = Only you and the game master see it
dice-roll = Roll
rolled =
    { $channel ->
        [whisper] rolls { $formula } in secret
       *[other] rolls { $formula }
    }
roll-secret = In secret
roll-total = = { $total }

## Notes

notes-board = On this board
notes-board-placeholder = Traps, treasure, who is lying…
notes-own = On the campaign
notes-own-placeholder = Names, clues, debts…
notes-private = Notes stay on this device, and save themselves.
notes-full = That does not fit. Notes hold { $max } bytes.

## The game master's say

fog = Fog
fog-all = Cover all
fog-none = Lift all
fog-none-title = Lift all the fog?
fog-none-warning = The players see the whole board at once, and every piece that is not hidden.
view-as-player = View as player
players = Players
players-none = Nobody else has been here yet.
player-absent = Not here
all-build = Everyone may build
may-build = { $name } may build
may-build-caption = May build
give-pieces = Give pieces: { $name }’s
give-pieces-caption = Give pieces
give-pieces-to = Give their pieces to
give-title = Give these pieces away?
give-warning = Every piece of { $from }’s, on every board, goes to { $to }. This is for a player who comes back on another device.
give = Give
areas = Areas
areas-none =
    { $tool ->
        [area] Name a place with the area tool, and everyone sees who is in it.
       *[other] This board has no named places.
    }
avatars = Avatars
avatars-shown = Show avatars
gather = Gather everyone at the arrival
return-to-arrival = Go to the arrival
backdrop = Beyond the edge
backdrop-choice = Backdrop
backdrop-kind =
    { $backdrop ->
        [dark] Darkness
       *[sea] Sea
    }

## Help at a table

help-table = At the table
help-editing = Editing
help-no-mouse = Without a mouse
help-pan = Move the view
help-pan-mouse = and drag, or right-drag
help-pan-touch = Drag with two fingers
help-touch-view = Layers button
help-touch-walk = Tap
help-move-piece = Move a piece
help-drag = Drag it
help-and-click = and click
help-hold = Touch and hold
help-right-click = Right click
help-straight = Straight lines, squares
help-clipboard = Cut, copy, paste
help-cursor = Move the cursor
help-press = Press, and let go
help-controls = Reach the buttons
help-command =
    { $command ->
        [secret] Roll in secret
        [whisper] Whisper
       *[roll] Roll, in chat
    }
help-command-example =
    { $command ->
        [secret] /secret d20
        [whisper] /w name words
       *[roll] /roll 2d6+3
    }
