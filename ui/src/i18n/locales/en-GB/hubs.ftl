## Hubs

hubs = Hubs
hubs-about = A hub lets you play over the internet: it lists games, and passes them on between players. Anyone can run one, so ask your friends for its address.
hubs-summary =
    { $count ->
        [0] Play online: add a hub
       *[other] Hubs: { $online } of { $count } working
    }
hub-state =
    { $state ->
        [connecting] Calling…
        [online] Connected
        [unreachable] No answer. Check the address and your connection. Skerry keeps trying.
        [notHub] Something answers there, but it is not a Skerry hub.
        [noRelay] It lists games, but its relay is not working, so distant friends may not get in.
       *[refused] The hub refused. Skerry keeps trying.
    }
hub-inherited = It came with this game.
hub-remove = Remove { $address }
hub-field = Hub’s address
hub-placeholder = hub.example.org
hub-add = Add hub
hub-refusal =
    { $refusal ->
        [known] That hub is in the list already.
        [tooMany] The list is full. Remove a hub first.
       *[invalid] Type a name or an IP address, such as hub.example.org or 192.0.2.7:9980.
    }

## A game on hubs

listing = How hubs show this game
listing-name =
    { $listing ->
        [unlisted] Unlisted
        [private] Private
       *[listed] Listed
    }
listing-about =
    { $listing ->
        [unlisted] The hubs do not show this game. The invite works from anywhere.
        [private] The hubs show this game, but joining without the invite takes its key:
       *[listed] Everyone on these hubs sees this game, and the invite works from anywhere.
    }
game-on = On { $hub }
game-private-on = Private, on { $hub }
game-private = Private game
game-key = Key
game-key-hint = Anyone in the game can find it under “Invite friends”.
