## The title screen

mode =
    { $mode ->
        [explore] Explore
        [tabletop] Tabletop
        [battle] Battle
       *[other] Another kind of game
    }
save-voyage = Explore · seed: { $seed }
nearby-seated =
    { $count ->
        [0] Nobody at the table
        [one] { $names } is at the table
       *[other] { $names } are at the table
    }
new-campaign = New campaign
open-map = Open a map
restore-backup = Restore backup

## The list of boards

boards-shown = On the table: players see it
boards-private = Private: only you see these
boards-private-none = Make a board to prepare it here, out of the players’ sight.
boards-search = Search boards
boards-unfound = No private board has that name.
boards-deleted = Deleted ({ $count })
board-size = { NUMBER($width, useGrouping: "false") } × { NUMBER($height, useGrouping: "false") } tiles
board-open = Open { $name }
board-open-private = Open { $name } in private
board-in-hand = You are here
board-busy = On its way…
board-show = Show
board-show-named = Show { $name } to the players
board-more = More for { $name }
board-rename = Rename
board-duplicate = Duplicate
board-restore = Bring back
board-restore-named = Bring back { $name }
board-purge = Delete for good
board-purge-named = Delete { $name } for good
board-purge-ask = Delete this board for good?
board-purge-warning = { $name } cannot be brought back, nor its pieces and notes.
board-damaged = Damaged, and left as it is:
back-up = Back up
restore = Restore

## Making a board

new-board = New board
sources = Start from
source =
    { $source ->
        [blank] Blank
        [showcase] Ready-made
       *[seed] From a seed
    }
preview = The board as it would be
board-name = Board’s name
campaign-name = Campaign’s name
name-optional = Optional
campaign-into = Goes into
campaign-choose = Which campaign?
campaign-fresh = A new campaign
campaign-start = Start campaign
board-make = Make board
board-make-private = It opens in private, until you show it.
board-make-leaves = You leave this game, which is saved.
cut = Make a board from here
cut-about = The land round you becomes a Tabletop board, with you at its middle.
size-usual = Size
# $side is in tiles.
size-named =
    { $side ->
        [32] Small
        [64] Medium
        [128] Large
       *[256] Huge
    }
width = Width
height = Height
percent = { $percent }%
seed-roll = Roll another seed
# A rolled seed is a word from each list.
seed-first-words =
    Amber Barnacle Bitter Black Bramble Bright Cinder Copper Cormorant Crooked Driftwood Far Fulmar
    Gannet Grey Gull Heron Hollow Kelp Lantern Limpet Lonely Misty Otter Pearl Raven Salt Seal
    Selkie Silver Smuggler’s Storm Sunken Thistle Whale Windy Wrecker’s
seed-last-words =
    Bank Bay Bight Cape Cay Cliffs Cove Crag Firth Harbour Haven Head Holm Inlet Isle Key Landing
    Ness Point Reach Reef Rock Sands Shoals Shore Sound Strand Watch
recipe-land = Land
recipe-ruggedness = Ruggedness
recipe-forest = Forest
climate = Climate
climate-named =
    { $climate ->
        [tropical] Tropical
        [autumn] Autumn
        [arctic] Arctic
        [desert] Desert
        [volcanic] Volcanic
       *[temperate] Temperate
    }
ground = Ground
ground-none = Nothing
backdrop-round =
    { $backdrop ->
        [dark] In the dark
       *[sea] On the sea
    }
showcase-about =
    { $id ->
        [harbour-town] Quays, lanes and houses to look into
        [dungeon] Cells and chambers for a night’s delving
        [meeting-hall] Named rooms to meet and talk in
       *[other] Ready to play on
    }
