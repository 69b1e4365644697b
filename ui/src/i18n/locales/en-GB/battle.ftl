## Ways in

quick-match = Quick match
quick-match-against = Play against
host-match = Host a match
lesson = Lesson
watch = Watch
watch-game = Watch { $name }
nearby-fighting =
    { $count ->
        [0] Nobody in the field
        [one] { $names } is in the field
       *[other] { $count } in the field: { $names }
    }

## Sides

bot =
    { $skill ->
        [easy] Easy bot
        [normal] Normal bot
        [hard] Hard bot
       *[unknown] Bot
    }
skill =
    { $skill ->
        [easy] Easy
        [hard] Hard
       *[normal] Normal
    }
team = Team { $number }
side-colour =
    { $colour ->
        [0] Red disc
        [1] Blue triangle
        [2] Yellow star
        [3] Green cross
        [4] Purple diamond
        [5] Orange tower
        [6] Teal crescent
       *[7] Pink heart
    }
armies = Armies
spectators = Spectators
spectator-count = { $count } watching
share = { $part } / { $whole }

## The lobby

lobby = Lobby
add-bot = Add a bot
add-slot = Add a slot
slot-open = Open slot
slot-sit = Take this slot
slot-remove = Remove the slot
slot-colour = Colour: { $colour }
slot-colours = Colour
slot-teams = Team
slot-state =
    { $you ->
        [true] You ·{ " " }
       *[false] { "" }
    }{ $state ->
        [ready] Ready
        [away] Away
       *[waiting] Not ready
    }
spectate = Spectate
spectators-none = Nobody is watching.
ready = Ready
start-match = Start
may-start = The match can start.
waiting-for =
    { $count ->
        [0] Waiting for the match to be started.
       *[other] Waiting for { $names }.
    }
starting-in = Starting in { $seconds }
match-mode = Mode
match-format =
    { $format ->
        [budget] Budget
        [hill] Hold the hill
        [practice] Lesson
        [stress] Endless
       *[rounds] Mirror
    }
match-format-about =
    { $format ->
        [budget] Each side buys its own army. The last team standing wins the round.
        [hill] Stand alone on the hill for long enough, or be the last team standing.
       *[rounds] Every side has the same army. The last team standing wins the round.
    }
term =
    { $term ->
        [roundMinutes] Minutes a round
        [budget] Budget
        [holdSeconds] Seconds to hold
       *[bestOf] Best of
    }
map = Map
map-size =
    { $width } × { $height } tiles{ $ships ->
        [true] , with ships
       *[false] { "" }
    }
map-busy = Laying out the map…
map-choose = Choose a map
map-another = Another like it
map-own = Your own boards
map-own-about = Any board will do that has areas named “Start 1”, “Start 2” and so on, and “Hill” to hold one.
map-campaigns = Campaign
map-use = Fight here
arenas = Arenas, fair to every side
arena =
    { $arena ->
        [hills] Hills
        [forest] Forest
        [coast] Coast
       *[field] Field
    }

## Armies and units

presets = Ready-made armies
preset =
    { $preset ->
        [archers] Archers
        [raiders] Raiders
        [company] Company
        [siege] Siege
        [landing] Landing
        [legion] Legion
        [horde] Horde
       *[custom] Custom army
    }
army-each = { $name } · { $count } a side
army-bought =
    { $count ->
        [one] One unit
       *[other] { $count } units
    } · { $cost } of { $budget }
army-action =
    { $action ->
        [buy] Buy
        [change] Change
       *[view] View
    }
army-title =
    { $bought ->
        [true] Army from the budget
       *[false] Every side’s army
    }
army-left =
    { $left } left · { $count ->
        [one] one unit
       *[other] { $count } units
    }
army-clear = Clear
army-no-ships = No water here
units = Units
unit =
    { $kind ->
        [spearman] Spearman
        [archer] Archer
        [skirmisher] Skirmisher
        [knight] Knight
        [catapult] Catapult
        [warship] Warship
       *[swordsman] Swordsman
    }
units-of =
    { $kind ->
        [spearman] spearmen
        [archer] archers
        [skirmisher] skirmishers
        [knight] knights
        [catapult] catapults
        [warship] warships
       *[swordsman] swordsmen
    }
unit-count =
    { $count ->
        [one] One unit
       *[other] { $count } units
    }
unit-cost = Costs { $cost }
unit-beats = Beats { $kinds }.
unit-fears = Loses to { $kinds }.
unit-bonus = +{ $damage } damage to { $kinds }.
unit-splash = Its shot hurts friends too.
unit-task =
    { $task ->
        [hold] Holding
        [move] Marching
        [attack-move] Advancing
        [patrol] Patrolling
        [attack] Attacking
        [attack-ground] Bombarding
       *[idle] Idle
    }
stat =
    { $stat ->
        [attack] Attack
        [armour] Armour
        [range] Range
        [speed] Speed
        [reload] Reload
       *[health] Health
    }
stat-attack =
    { $blow ->
        [pierce] { $attack } pierce
       *[melee] { $attack } melee
    }
stat-range =
    { $least ->
        [0] { NUMBER($range, maximumFractionDigits: 1) }
       *[other] { NUMBER($least, maximumFractionDigits: 1) }–{ NUMBER($range, maximumFractionDigits: 1) }
    }
stat-decimal = { NUMBER($value, maximumFractionDigits: 1) }
stat-seconds = { NUMBER($value, maximumFractionDigits: 1) } s
units-key = Armour is against melee, then pierce. Range is in tiles, and speed in tiles a second.

## The match

score = Score
time-left = Time left
match-of = { $name }’s match
round-of =
    { $bestOf ->
        [1] One round
       *[other] Round { $round } of { $bestOf }
    }
round-number = Round { $round }
rounds-won =
    { $count ->
        [one] One round won
       *[other] { $count } rounds won
    }
hill-held =
    { $now ->
        [true] On the hill now,
       *[false] Hill:
    } held for { $held } of { $of } seconds
match-goal =
    { $format ->
        [hill] Take the hill and hold it.
       *[rounds] Be the last team standing.
    }
round-won = { $name } wins the round
round-drawn = The round is drawn
verdict =
    { $verdict ->
        [hill] Held the hill
        [time] Time ran out
        [resignation] By resignation
       *[last-standing] Last standing
    }
resigned = Resigned
stand-in = A bot stands in
stand-in-for = A bot stands in for { $name }
spectating = You are watching
minimap = Minimap
give-up =
    { $how ->
        [backToLobby] End the match
       *[resign] Resign
    }
give-up-warning =
    { $how ->
        [backToLobby] It ends for everyone, with no result, and you all go back to the lobby.
       *[resign] You give up the whole match, and can watch the rest.
    }
join-fight = Take an army
fight-on = Fight on
leave-battle =
    { $screen ->
        [watching] Close replay
        [lesson] End lesson
       *[playing] Leave game
    }
leave-battle-note =
    { $others ->
        [0] If you leave, the match ends. Its replay is kept.
       *[other] If you leave, the others fight on. A bot stands in for a player until they return.
    }

## Control

orders = Orders
formations = Line, box, spread, split
# Under an icon. Each is part of the order's full name.
order-caption =
    { $order ->
        [attack-move] Attack
        [patrol] Patrol
        [attack-ground] Ground
        [stop] Stop
        [hold] Hold
        [delete] Delete
        [line] Line
        [box] Box
        [spread] Spread
        [split] Split
        [queue-switch] Queue
       *[move] Move
    }
order-about =
    { $order ->
        [attack-move] Advance, fighting whoever is met
        [patrol] Go back and forth, fighting
        [attack-ground] Catapults shoot at a place
        [stop] Drop every order
        [hold] Fight without stirring
        [delete] Remove the units for good
        [line] Ranks, with melee in front
        [box] Melee all round the rest
        [spread] Wide gaps, against catapults
        [split] Two wings, to dodge or flank
        [queue-switch] Orders follow one another, and selections add up
       *[move] March, ignoring the enemy
    }
aim =
    { $device ->
        [touch] Tap
       *[desktop] Click
    } { $order ->
        [attack-move] where to advance, or whom to attack
        [patrol] where to patrol to
        [attack-ground] where to shoot
       *[move] where to march
    }
disband-title =
    { $count ->
        [one] Delete this unit?
       *[other] Delete { $count } units?
    }
disband-warning = They are gone for the rest of the round.
selection = Selection
selection-none =
    { $device ->
        [touch] Tap a unit, or draw round several.
       *[desktop] Click a unit, or drag a box round several.
    }
select-army-caption = Army
selected-kind = { $unit } × { $count }, { $percent }% health
selected-kind-about = Keep only these. While queueing, drop them.
deselect = Deselect
groups = Control groups
group =
    Group { $group }: { $count ->
        [one] one unit
       *[other] { $count } units
    }
group-hold = Press and hold to make the selection this group
sight-ground = Cursor at { $x }, { $y }
sight-unit = { $unit } of { $name }, at { $x }, { $y }
help-selecting = Selecting
gesture =
    { $what ->
        [kind] All of a kind
        [add] Add or remove
        [assign] Set a group
        [recall] Select a group
        [scroll] Scroll
        [minimap] Minimap
        [order] Move or attack
        [face] Face a way
        [queue] Queue orders
       *[select] Select
    }
gesture-mouse =
    { $what ->
        [kind] Double-click
        [add] and click
        [assign] or any digit
        [recall] twice to jump there
        [scroll] or the edges
        [minimap] Click looks, right-click orders
        [order] Right-click
        [face] Right-drag
        [queue] with any order
       *[select] Click, or drag a box
    }
gesture-touch =
    { $what ->
        [kind] Double-tap
        [add] Switch on Queue
        [assign] Tap +, or hold its button
        [recall] Tap it; twice jumps there
        [scroll] Drag with two fingers
        [minimap] Tap or drag to look
        [order] Tap the ground or an enemy
        [face] Hold, then drag
        [queue] Switch on Queue
       *[select] Tap, or draw a lasso
    }

## The lesson

lesson-step = { $number } of { $of }
lesson-skip = Skip
lesson-done = Well done!
lesson-retry = Not quite. Here is try { $attempt }.
lesson-fight = Fight a bot
lesson-title =
    { $step ->
        [select] Select
        [move] March
        [formation] Form up
        [facing] Face a way
        [attack] Attack
        [attack-move] Attack-move
        [queue] Queue orders
        [group] Make a group
        [recall] Call the group
        [kite] Hit and run
        [dodge] Dodge
       *[finished] Ready for battle
    }
lesson-desktop =
    { $step ->
        [select] Click one of your units, or drag a box round several.
        [move] With units selected, right-click the ground. They march at the pace of the slowest.
        [formation] Choose another formation among the orders below. Melee units keep to the front.
        [facing] Hold the right button where they should stand, and drag the way that they should face.
        [attack] Select your units, right-click an enemy skirmisher, and beat them all.
        [attack-move] Choose Attack, then click the ground beyond the spearmen. Your units fight whoever they meet.
        [queue] Give one order, then hold the queue key, or switch on Queue, and give another.
        [group] Select some units and make them a control group: by key, or with the numbered + button below.
        [recall] Select your group again, by its key or its button. Twice in a row jumps to it.
        [kite] Select your archers. Let them shoot, step back while they reload, and stop to shoot again. Lose none.
        [dodge] Select your knight and watch the catapult. When its stone is in the air, step aside.
       *[finished] Good control beats a bigger army. Try yours against an easy bot.
    }
lesson-touch =
    { $step ->
        [select] Tap one of your units, or draw a loop round several.
        [move] With units selected, tap the ground. Two fingers move the view.
        [formation] Tap Box, Spread or Split. Melee units keep to the front.
        [facing] Hold a finger where they should stand, then drag the way that they should face.
        [attack] Select your units, tap an enemy skirmisher, and beat them all.
        [attack-move] Tap Attack, then the ground beyond the spearmen. Your units fight whoever they meet.
        [queue] Switch on Queue, then tap two places in turn. Switch it off afterwards.
        [group] Select some units, then tap the + to make them a control group.
        [recall] Tap your group’s button to select it again. A double tap jumps to it.
        [kite] Select your archers. Let them shoot, step back while they reload, and tap Stop to shoot again. Lose none.
        [dodge] Select your knight and watch the catapult. When its stone is in the air, tap to one side.
       *[finished] Good control beats a bigger army. Try yours against an easy bot.
    }

## The result

result = Result
result-details = How it went
result-summary = { $score } · { $time }
result-fold =
    { $folded ->
        [true] Show the figures
       *[false] Show the field
    }
outcome =
    { $outcome ->
        [victory] Victory
        [defeat] Defeat
        [other] { $name } wins
       *[draw] A draw
    }
winner = Winner
rounds = Rounds
tally =
    { $column ->
        [kills] Kills
        [losses] Losses
        [damage] Damage
       *[side] Side
    }
graph =
    { $measure ->
        [heldSeconds] Seconds on the hill
       *[strength] Army strength
    }
graph-choice = Graph
rematch = Rematch
rematch-asked = { $count } of { $of } asked for a rematch
leave-short = Leave
watch-replay = Watch replay
watch-replay-warning = You leave this game to watch it. It stays under “Replays” for later too.
watch-replay-yes = Leave and watch

## Replays

replays = Replays
replays-about =
    { $count ->
        [0] No replays yet. Every match that you play or watch is recorded.
       *[other] Every match that you play or watch is recorded.
    }
replay-open = Open a file
replay-export = Export the replay of { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
replay-delete = Delete the replay of { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
replay-delete-title = Delete this replay?
replay-facts =
    { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") } · { $map } · { $format } · { $length }{ $decided ->
        [false] { " " }· unfinished
       *[true] { "" }
    }
replay-approximate = Approximate
replay-cut = Cut short
playback = Playback
timeline = Time
replay-toggle =
    { $playing ->
        [true] Pause
       *[false] Play
    }
replay-speed = Speed
times = { $speed }×
take-over = Take over from here
take-over-short = Take over
take-over-about = A new match starts from this moment. You command one army, and bots the rest.
take-over-bots = The bots
take-over-side = Your army

## Notices

notice-replay-added = “{ $file }” is among your replays now
notice-replay-cut = This replay was cut short. It plays up to the cut, { $seconds } seconds in.
notice-replay-approximate = This replay was made under other rules. It is corrected as it plays, so it is approximate.
notice-not-in-battle = That works only in a battle.
notice-not-watching = That works only in a replay.
notice-replay-missing = That replay is no longer there. Choose another from the list.
notice-replay-refused = That replay cannot be played. Ask for a new copy, or update Skerry.
notice-replay-not-saved = Could not record the match. Check that the disk has room.
