## Permissions

permission-refused =
    { $permission ->
        [camera] Skerry may not use the camera, so it cannot read a code.
       *[localNetwork] Skerry may not use your local network, so you and friends on this Wi-Fi cannot find or join each other.
    }
permission-on-phone =
    { $permission ->
        [camera] Allow “Camera” for Skerry in the system’s settings, then try again. Or paste the invite instead.
       *[localNetwork] Allow “Local Network” or “Nearby devices” for Skerry in the system’s settings.
    }
permission-on-desktop = Allow it for Skerry in the system’s privacy settings. On a Mac: System Settings, then Privacy & Security.
permission-in-browser = Allow it in the browser’s settings for this site, then try again.
nearby-refused = Skerry may not use your local network, so it sees no games here. “What to try” shows how to allow it.
open-system-settings = Open system settings

## Scanning an invite

scan = Scan a QR code
scan-title = Scan an invite
scan-hint = Point the camera at the code under “Invite friends” on your friend’s screen.
scan-foreign = That code is not a Skerry invite. Look for the one under “Invite friends” on your friend’s screen.
scan-again = Try again
camera-fault =
    { $fault ->
        [busy] The camera stopped, or another app is using it.
       *[absent] No camera was found. Paste the invite, or type the address, instead.
    }

## The share sheet

share-invite = Share invite
share-picture = Share picture
share-file = Share…
ready-to-share = Ready to share
