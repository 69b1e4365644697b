## Letting browsers join, in the app.

let-browsers-join = Let browsers join
let-browsers-join-hint =
    { $role ->
        [host] Friends on this network can play without the app.
       *[guest] If you take over as host, friends in browsers can follow you.
    }
invite-scan-browser = Scan it to play in a phone’s browser
invite-browser-addresses =
    { $count ->
        [one] In a browser, they can type this address
       *[other] In a browser, they can type one of these
    }
mark-browser = In a browser
browsers-waiting =
    { $count ->
        [one] { $names } is waiting in a browser
       *[other] { $names } are waiting in browsers
    }
browsers-waiting-note = You are the host now, and your device does not let browsers join.
notice-no-browsers = The host does not let browsers join. Ask them to switch on “Let browsers join”, under “Invite friends”.
notice-web-missing = This copy of Skerry was built without its web files. Install a released package, or run “npm run web” in the checkout and start Skerry again.
notice-web-failed = Could not let browsers join. Switch it off and on to try again.

## In a browser.

with-friends = Play with friends
with-friends-note = Ask a friend who has the app to switch on “Let browsers join”, then scan their code. Hosting takes the app.
custom-match = Set up a match
join-again = Join again
invite-needs-app = A browser cannot host a game for friends. One of you needs the Skerry app: with “Let browsers join” switched on there, the rest can scan its code.
stranded =
    { $why ->
        [switchOff] Waiting for { $name } to let browsers join
        [noApp] Everyone with the app has left
       *[outOfReach] The host is out of reach
    }
stranded-note =
    { $why ->
        [switchOff] Ask them to switch on “Let browsers join”, under “Invite friends”. You will be back in by yourself.
        [noApp] A browser cannot host. You will be back in when one of them opens this game to the network again.
       *[outOfReach] Still trying. Check that you are on the same Wi-Fi, and that the host lets browsers join.
    }
notice-secure-page = This page cannot reach a game on your own network. Scan the host’s code, or type the address that they see.
