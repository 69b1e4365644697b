### Explore: the instruments, goals, harbours, the journal, the chart and islands.

## The instruments

instruments = Instruments
gold = { $amount } gold
gold-gained = +{ $amount }
gold-lacking = You need { $lack } more gold.
so-many-of = { $now }/{ $most }
hull = Hull
hull-left = { $now } of { $most }
hold-holds = Hold: { $now } of { $most } crates
time-of-day = { DATETIME($time, hour: "numeric", minute: "2-digit") }
# $hour is a direction, as on a clock’s face.
sky =
    { time-of-day }, { $weather ->
        [rain] rain
        [fog] fog
       *[clear] clear
    }. { $force ->
        [1] A light wind
        [3] A strong wind
       *[2] A fresh wind
    } blows towards { $hour } o’clock.
goal-pointer = Your goal lies at { $hour } o’clock
sighting =
    { $kind ->
        [friend] { $name } is
        [fort] A pirate fort lies
       *[pirate] A pirate sails
    } at { $hour } o’clock
interaction =
    { $interaction ->
        [land] Land
        [dig] Dig
        [harbour] Harbour
        [crew] Join crew
       *[board] Board
    }
fire = Fire
fire-state =
    { $state ->
        [reloading] Fire: reloading
        [aimed] Fire: a foe is in range
       *[ready] Fire
    }

## The goal

goal-label = Your goal
goal-sail = Set a course for your goal
goal-give-up = Give up this goal
follow = Set as goal
following = Your goal
goal =
    { $kind ->
        [board] Board your ship
        [bottle] Fish out the bottle
        [treasure]
            { $where ->
                [there] Find the X, and dig
               *[away] Sail to the treasure
            }
        [upgrade]
            { $purchase ->
                [sails] Buy faster sails
                [cannon] Buy heavier cannon
                [brig] Buy a brig
                [galleon] Buy a galleon
                [map] Buy a treasure map
               *[none] Refit your ship
            }
        [repair] Repair your ship
        [sell] Sell your cargo
        [find-work] Find work in harbour
        [deliver] Make the delivery
        [bounty] Claim the bounty
        [pirate] Sink a pirate
        [loot] Gather the loot
        [fort] Silence the fort
        [search] Take a closer look
        [claim] Claim an island
        [scout] Spy on the pirate fort
        [flagship] Sink the flagship
        [explore] Chart new waters
       *[visit] Sail to your mark
    }
# The goal’s second line, where it has no place to name.
goal-how =
    { $kind ->
        [board] She lies just offshore
        [bottle] Sail over it
        [loot] Sail over it
        [treasure] Match the map to the coast
        [pirate] Turn side on, and fire
        [bounty] Turn side on, and fire
        [fort] Knock out every gun
        [upgrade] At the shipyard
        [repair] On the quay
        [sell] On the quay
        [find-work] At the job board
        [claim] This one is free
        [explore] The further, the richer
       *[other]
            { $where ->
                [there] You are there
               *[away] Follow the arrow
            }
    }

## Hints. On a desktop some follow a picture of their keys.

hint-dismiss = Dismiss the hint
hint =
    { $hint ->
        [board]
            { $device ->
                [touch] Tap your ship to go aboard.
                [pad] takes you aboard, when you stand by your ship.
               *[desktop] or click your ship to go aboard.
            }
        [steer]
            { $device ->
                [touch] Tap the sea to sail there, or hold to steer.
                [pad] sails wherever you push it.
               *[desktop] or click the sea to sail.
            }
        [read-map]
            { $device ->
                [touch] Find the map’s coast, and tap where the X is.
                [pad] Find the map’s coast, land, and walk to the X.
               *[desktop] Find the map’s coast, and click where the X is.
            }
        [dig]
            { $device ->
                [touch] Stand where the X is, and press Dig.
               *[desktop] digs. Stand where the X is.
            }
        [harbour]
            { $device ->
                [touch] You are safe here. Press Harbour to trade and refit.
               *[desktop] opens the harbour, to trade and refit.
            }
        [fire]
            { $device ->
                [touch] Your guns point sideways. Turn side on and press Fire, or tap the pirate.
                [pad] fires. Your guns point sideways, so turn side on.
               *[desktop] fires. Your guns point sideways, so turn side on, or click the pirate.
            }
        [loot] Sail over anything afloat to haul it aboard.
        [repair] Your ship is badly hurt. Any harbour will mend her.
        [course]
            { $device ->
                [touch] Tap your goal to set a course for it.
                [pad] The gold arrow points to your goal.
               *[desktop] Follow the gold arrow, or click your goal to set a course for it.
            }
        [wind] The compass shows the wind. You sail fastest with it behind you.
        [chart]
            { $device ->
                [touch] Open the chart to see where you have been, and to set a course.
               *[desktop] opens the chart, where you can set a course.
            }
        [crew]
            { $device ->
                [touch] Press Join crew to work the guns of your friend’s ship.
               *[desktop] takes you to the guns of your friend’s ship.
            }
        [gunner]
            { $device ->
                [touch] You have a swivel gun. Tap what you want to hit.
                [pad] fires your swivel gun. Aim with the left stick.
               *[desktop] fires your swivel gun. Or click what you want to hit.
            }
        [claim]
            { $device ->
                [touch] This island could be yours. Press Claim.
               *[desktop] lets you claim this island, and build on it.
            }
       *[build]
            { $device ->
                [touch] This island is yours. Press Build.
               *[desktop] lets you build on your island.
            }
    }

## News

news = News
triumph =
    { $what ->
        [map-found] A treasure map!
        [treasure-dug] Treasure!
        [pirate-sunk] Pirate sunk!
        [flagship-sunk] The flagship is sunk!
        [fort-fallen] The fort has fallen!
        [claimed] Your own island!
       *[job-done] Job done!
    }
# $named says whether there is a $name.
news-yours =
    { $what ->
        [map-found]
            { $named ->
                [true] The X is on { $name }.
               *[false] X marks the spot.
            }
        [treasure-dug] Your spade strikes a chest.
        [nothing-dug]
            { $name ->
                [hot] Nothing, but the X is only a few steps away!
                [warm] Nothing. You are getting warm.
                [cold] Nothing. Look at the map again.
               *[nothing] Nothing but sand. A map shows where to dig.
            }
        [salvaged]
            { $named ->
                [true]
                    { $name ->
                        [barrel] Planks and tar: your ship is patched up
                       *[other] Hauled aboard: { good }
                    }
               *[false] Gold from the sea
            }
        [discovered] You discovered { $name }
        [searched] You searched { $name }
        [shared] Your share of the spoils
        [staked] A purse to get you started
        [pirate-sunk] Her loot is afloat.
        [flagship-sunk] The terror of these seas is no more.
        [fort-fallen] The guns of { $name } are silent.
        [woke]
            { $named ->
                [true] You wake at { $name }, with your ship mended
               *[false] You wake where you began, with your ship mended
            }
        [job-taken] The job is in your journal
        [job-advanced] One more towards your bounty
        [job-done] Paid in full.
        [job-failed] Your delivery went down with the ship
        [sold] Cargo sold
        [bought]
            { $name ->
                [sails] New sails are bent on
                [cannon] New cannon are run out
                [brig] The brig is yours
                [galleon] The galleon is yours
               *[map] The map is in your journal
            }
        [repaired] Your ship is as good as new
        [jumped] You have caught up with { $name }
        [joined-crew] You joined the crew of { $name }
        [claimed] Your flag flies over { $name }.
        [rescued] You were moved clear of the building work
        [terms-changed] The terms are now: { terms-named }
       *[sunk] Your ship has sunk
    }
news-theirs =
    { $what ->
        [map-found] { $who } found a treasure map
        [treasure-dug] { $who } dug up a treasure
        [nothing-dug] { $who } dug, and found nothing
        [salvaged] { $who } hauled in some loot
        [discovered] { $who } discovered { $name }
        [searched] { $who } searched { $name }
        [shared] { $who } had a share of the spoils
        [staked] { $who } was given a purse to start with
        [pirate-sunk] { $who } sank a pirate
        [flagship-sunk] { $who } sank the pirates’ flagship!
        [fort-fallen] { $who } silenced { $name }!
        [woke] { $who } is afloat again
        [job-taken] { $who } took a job
        [job-advanced] { $who } is nearer a bounty
        [job-done] { $who } finished a job
        [job-failed] { $who } lost a delivery
        [sold] { $who } sold some cargo
        [bought]
            { $name ->
                [sails] { $who } has new sails
                [cannon] { $who } has new cannon
                [brig] { $who } bought a brig
                [galleon] { $who } bought a galleon
               *[map] { $who } bought a map
            }
        [repaired] { $who } made repairs
        [jumped] { $who } caught up with { $name }
        [joined-crew] { $who } joined the crew of { $name }
        [claimed] { $who } claimed { $name }
        [rescued] { $who } was moved clear of the building work
        [terms-changed] The terms are now: { terms-named }
       *[sunk] { $who } was sunk
    }
sunk = Sunk!
sunk-wakes = You will wake at { $name }.
sunk-wakes-home = You will wake where the voyage began.
sunk-keeps = The cargo is lost. You keep your ship, your gold and your maps.

## Why something cannot be done

notice-hindered = { obstacle }
obstacle =
    { $obstacle ->
        [too-dear] You need more gold. Dig up a treasure, or take a job.
        [undamaged] Your ship needs no repair.
        [nothing-to-sell] Your hold is empty. Look out for crates afloat.
        [best-already] You have the best there is.
        [too-many-jobs] Finish a job first, or drop one in your journal.
        [too-many-maps] Dig up a treasure first, or throw a map away.
        [no-treasure-left] Nothing is left buried near here. Ask at another harbour.
        [not-in-harbour] Sail to a harbour first.
        [not-ashore] Go ashore first.
        [not-aboard] Board your ship first.
        [no-beach] There is nowhere to land. Sail closer to a beach.
        [too-far] That is too far away. Go closer.
        [already-there] You are with them already.
        [crew-full] Their ship is full. Sail beside them instead.
        [not-crewing] Join a friend’s crew first.
        [sunk] That ship is sinking. Wait until she is afloat again.
        [claimed] This island has been claimed. Find another.
        [unclaimable] This place cannot be claimed. Find an island with no harbour or fort.
        [too-many-claims] No more islands can be claimed. Give one up first.
        [not-your-island] Claim an island to build on, or ask its owner to let you.
        [has-crew] You have a crew aboard. Ask them to leave first.
        [not-at-helm] Someone else is steering. Take the helm first.
        [not-at-guns] You are at the helm. Let a friend take it to work a gun.
        [under-fire] You are under fire. Get clear, and try again.
        [too-many-builders] This island has all the builders it can. Turn one off first.
        [outside-claim] That is outside your island. Build closer in.
        [world-full] This world can hold no more building. Work where you have built before.
        [hard-ground] The ground is too hard here. Dig in sand or soil.
        [paused] The game is paused. Try again when it goes on.
       *[gone] That is no longer to be had. Choose another.
    }

## Harbours

harbour = Harbour
quay = Quay
shipyard = Shipyard
jobs = Jobs
passages = Friends
buy = Buy
sell = Sell all
sell-lot = Sell { $lot } for { $price } gold
repair = Repair
ware =
    { $ware ->
        [market] Market
        [repair] Repairs
        [map] Treasure map
        [sails] Faster sails
        [cannon] Heavier cannon
        [brig] Brig
        [galleon] Galleon
       *[sloop] Sloop
    }
ware-about =
    { $ware ->
        [market] The merchants buy whatever you salvage.
        [repair] New planks, fresh tar, and no questions.
        [map] An old sailor swears that it is true.
        [sails] Outrun what you cannot outfight.
        [cannon] They hit harder and carry further.
        [brig] The fastest ship afloat.
        [galleon] A fortress under sail.
       *[sloop] Small, and quick to turn.
    }
ware-level = Level { $now } of { $most }
ship-stat =
    { $stat ->
        [speed] Speed
        [guns] Guns a side
        [damage] Damage
        [hold] Hold
       *[health] Hull
    }
ship-stat-from = { $now } ›
ship-stat-change = { $name }: from { $now } to { $then }
shipyard-none = Nothing finer to sell
shipyard-none-advice = Yours is the best ship afloat. Go and find the pirates’ flagship.
good =
    { $good ->
        [timber] timber
        [sugar] sugar
        [spice] spice
        [silk] silk
        [pearls] pearls
       *[other] goods
    }
lot = { $count } × { good }
lot-wanted = In demand
market-wants = Short of { good }: { $price } gold a crate.
job-kind =
    { $kind ->
        [bounty] Bounty
        [fort] Raid
       *[delivery] Delivery
    }
job =
    { $kind ->
        [bounty] Sink { $name }
        [fort] Silence { $name }
       *[delivery] Take { $load } to { $name }
    }
job-hunt =
    { $count ->
        [one] Sink a pirate
       *[other] Sink { $count } pirates
    }
job-hunted = { $now } of { $most } sunk
job-danger =
    { $danger ->
        [0] Plain sailing
        [1] Risky
        [2] Dangerous
       *[3] Bring friends
    }
job-take = Take the job
board-bare = The board is bare
board-bare-advice = Finish a job, or try the next harbour.
jump = Jump to them
passage-about = Free, with your ship and cargo. A delivery pays less for the way that you skip.
passages-none = Nobody else is at sea
passages-none-advice = Invite friends from the menu. From any harbour you can jump straight to their side.

## The journal

journal = Journal
journal-maps = Maps
journal-ship = Ship
inking = Drawing…
map-of = A treasure map of { $name }
map-numbered = Map { $number }: { $name }
map-advice =
    { $where ->
        [there] This coast is all round you. Find the X, land, and dig.
       *[away] The arrow leads to this coast. The X is for you to find.
    }
map-follow = Hunt for it
map-enlarge = Look closely at the map
map-roll-up = Roll up the map
map-spread = Unroll the map
map-drop = Throw away
map-drop-warning = Without this map, the treasure on { $name } stays buried.
maps-none = No treasure maps
maps-none-advice = Look out for bottles afloat, or buy a map at a harbour.
job-drop = Drop the job
job-drop-warning = You will not be paid for this: { $job }.
jobs-none = No jobs in hand
jobs-none-advice = Every harbour has deliveries and bounties on its board.
hold-empty = An empty hold
hold-empty-advice = Sail over crates afloat, and sell them at a harbour.

## The chart

sea-chart = Chart
chart-about = The chart. The arrow keys move it, plus and minus zoom, and Enter chooses the place in the middle.
chart-advice =
    { $device ->
        [pad] Move with the left stick, and choose what lies in the middle.
        [touch] Tap a place to sail there or pin it.
       *[desktop] Click a place to sail there or pin it. Or use the arrows and Enter.
    }
chart-you = You
chart-places = Places and players
chart-find-me = Find my ship
chart-chosen = The chosen place
chart-unchoose = Choose another place
chart-sail = Sail there
pin = Pin
unpin = Remove pin
pin-name = Name for the pin
pin-name-placeholder = Optional
mark-kind =
    { $kind ->
        [island] Island
        [sea] Sea
        [harbour] Harbour
        [fort] Pirate fort
        [fallen-fort] Fallen fort
        [wreck] Wreck
        [ruin] Ruin
        [lighthouse] Lighthouse
        [claim] Claimed island
        [pin] Pin
        [treasure] Treasure
        [job] Job
        [player] Player
       *[none] This spot
    }

## Crews and terms

crewing = Aboard this ship
crewing-post =
    { $post ->
        [helm] { $name }, at the helm
       *[guns] { $name }, at the guns
    }
take-helm = Take helm
leave-crew = Leave crew
terms = Terms of the voyage
terms-named =
    { $terms ->
        [peaceful] Peaceful
        [free-for-all] Free-for-all
       *[cooperative] Co-operative
    }
terms-about =
    { $terms ->
        [peaceful] Pirates never attack first, and players cannot hurt each other.
        [free-for-all] Pirates attack, and players can sink each other outside harbours.
       *[cooperative] Pirates attack, and players cannot hurt each other.
    }

## Islands

island = Island
island-standing =
    { $standing ->
        [yours] Your flag flies here. Shape the land, and build what you like.
        [shared] This island belongs to { $name }, who lets you build here.
        [theirs] This island belongs to { $name }. Ask them if you would like to build.
       *[free] Nobody’s flag flies here. Claim the island, and it is yours to shape and build on.
    }
claim = Claim
build = Build
builders = Who else may build
builders-none = Nobody else is playing. Invite friends from the menu.
put-to-sea = Put to sea
release = Give up island
release-warning = What was built here stays, and anyone may claim it.

## Help

help-or-click-foe = or click one
help-touch-foe = Tap one, or press Fire
help-dig = Dig, or enter a harbour
help-join-crew = Join a friend’s crew
help-voyage = Your voyage
help-island = Claim an island, or build
help-touch-side = Buttons at the side
help-touch-menu = In the menu
