## The Keys screen

keys = Keys
keys-change = Change keys
keys-reset = Reset all
keys-reset-warning = Every action, in every game, gets its usual keys back.
keys-reset-yes = Reset
key-sections = Where they apply
key-section =
    { $section ->
        [explore] Explore
        [board] Tabletop
        [battle] Battle
        [groups] Groups
        [replay] Replays
       *[page] General
    }
key-section-clashes = { $name }: { $count } in conflict
key-clashes =
    { $count ->
        [0] Choose a key to change or clear it.
       *[other] In conflict: { $count }. A shared key does only one of its actions.
    }
key-clash = { $key } is also “{ $name }”
key-add = Add a key: { $name }
key-change = Change { $key }: { $name }
key-reset = Reset: { $name }
key-press =
    { $chords ->
        [true] Press a key, alone or with Ctrl
       *[false] Press a key
    }
key-unusable =
    { $chords ->
        [true] Only Ctrl, or Ctrl with Shift, can go with a key.
       *[false] This one is held down, so it takes a key by itself.
    }
key-use-escape = Use Esc
key-clear = Clear this key
notice-key-refused = That key cannot be used. Press another.

## What keys do

key-tool = Tool: { $tool }
key-group =
    { $verb ->
        [assign] Set group { $group }
        [reinforce] Add to group { $group }
       *[recall] Select group { $group }
    }
key-action =
    { $action ->
        [page-menu] Menu
        [page-help] Controls
        [page-picture] Take a picture
        [page-fullscreen] Full screen
        [page-chat] Chat
        [page-admit] Let in whoever knocks
        [page-decline] Turn away whoever knocks
        [page-pause] Pause a battle
        [page-chart] Chart
        [page-journal] Journal
        [page-build] Claim an island, or build
        [page-search] Search tiles
        [page-tiles] Panel: Tiles
        [page-pieces] Panel: Pieces
        [page-turns] Panel: Turns
        [page-dice] Panel: Dice
        [page-notes] Panel: Notes
        [page-table] Panel: Table
        [page-boards] Boards
        [explore-up] Go up
        [explore-left] Go left
        [explore-down] Go down
        [explore-right] Go right
        [explore-run] Run
        [explore-interact] Do what the gold button offers
        [explore-board-or-land] Board or land
        [explore-fire-port] Fire to port
        [explore-fire-starboard] Fire to starboard
        [explore-fire] Fire at the nearest foe
        [explore-zoom-in] Zoom in
        [explore-zoom-out] Zoom out
        [board-move-up] Go up
        [board-move-left] Go left
        [board-move-down] Go down
        [board-move-right] Go right
        [board-cursor-up] Cursor up
        [board-cursor-left] Cursor left
        [board-cursor-down] Cursor down
        [board-cursor-right] Cursor right
        [board-press] Press at the cursor
        [board-grab] Hold to pan
        [board-faster] Hold for faster, or straight
        [board-point] Hold to ping
        [board-undo] Undo
        [board-redo] Redo
        [board-select-all] Select all
        [board-copy] Copy
        [board-cut] Cut
        [board-paste] Paste
        [board-rotate] Rotate
        [board-delete] Delete
        [board-cancel] Cancel
        [board-smaller-brush] Smaller brush
        [board-larger-brush] Larger brush
        [board-toggle-stack] Stack
        [board-toggle-grid] Grid
        [board-toggle-view-as-player] View as a player
        [board-slice-up] Slice higher
        [board-slice-down] Slice lower
        [board-slice-off] No slice
        [board-zoom-in] Zoom in
        [board-zoom-out] Zoom out
        [board-fit] Whole board
        [board-find-me] Find me
        [board-next-piece] Next piece
        [battle-scroll-up] Scroll up
        [battle-scroll-left] Scroll left
        [battle-scroll-down] Scroll down
        [battle-scroll-right] Scroll right
        [battle-zoom-in] Zoom in
        [battle-zoom-out] Zoom out
        [battle-fit] Whole map
        [battle-cursor] Show or hide the cursor
        [battle-press] Select at the cursor
        [battle-queue] Hold to queue or add
        [battle-cancel] Cancel or deselect
        [battle-centre] Jump to the selection
        [battle-select-army] Select the army
        [battle-next-kind] Select the next kind
        [battle-order] Order at the cursor
        [battle-move] Move
        [battle-attack-move] Attack-move
        [battle-patrol] Patrol
        [battle-attack-ground] Attack ground
        [battle-stop] Stop
        [battle-hold] Hold
        [battle-delete] Delete
        [battle-queue-switch] Queue switch
        [battle-line] Line
        [battle-box] Box
        [battle-spread] Spread
        [battle-split] Split
        [replay-pause] Play or pause
        [replay-slower] Slower
        [replay-faster] Faster
        [replay-back] Skip back
        [replay-forward] Skip forward
       *[other] { $action }
    }
