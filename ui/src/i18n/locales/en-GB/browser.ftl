## Loading. This file is all that the page has until the rest has arrived.

loading-download = Loading… { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } of { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
loading-start = Charting the sea…

## When the browser cannot go on

browser-reload = Reload
browser-remedies = What to try
browser-cause = The cause
browser-try-update = Update this browser, or open the link in a recent Chrome, Edge, Firefox or Safari.
browser-try-app = Install the Skerry app, which needs no browser.
browser-webgl-title = This browser cannot draw the world
browser-webgl-explanation = Skerry needs WebGL 2, which is missing here or switched off.
browser-webgl-try-acceleration = Switch on graphics acceleration in the browser’s settings, then start it again.
browser-wasm-title = This browser cannot run Skerry
browser-wasm-explanation = Skerry needs a recent WebAssembly, which is missing here or switched off.
browser-wasm-try-lockdown = If the browser is in a locked-down or safest mode, make an exception for this page.
browser-age-title = This browser is too old
browser-age-explanation = Skerry needs at least Chrome 110, Firefox 125 or Safari 16.4.
browser-download-title = Skerry did not arrive
browser-download-explanation = The download stopped, or what came was damaged.
browser-download-try-network = Check your connection, then reload.
browser-download-try-host = If a friend sent the link, check that you are on their Wi-Fi and that their game is still open.
browser-crash-title = Skerry has run aground
browser-crash-explanation = The game hit a fault and stopped. All that it had saved is safe.
browser-crash-try-reload = Reload to carry on from the last save, or to rejoin your friends.
browser-crash-try-memory = If it happens again, close other tabs to free some memory.
browser-elsewhere-title = Skerry is open in another tab
browser-elsewhere-explanation = One tab plays at a time, since they all share your name and your saves.
browser-play-here = Play here
browser-lost-title = The picture was interrupted
browser-lost-explanation = The browser took its graphics away. The game goes on, and the picture returns when the browser allows. If it does not, reload.

## Links

copy-place = Link to here
place-copied = Link copied
place-not-copied = The clipboard is out of reach, so copy this yourself:
browser-zoom-note = To make everything larger or smaller, use the browser’s own zoom.
