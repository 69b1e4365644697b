## The player's own settings

preferences = Settings
preferences-page =
    { $page ->
        [display] Display
        [sound] Sound
        [controls] Controls
       *[language] Language
    }
preferences-reset = Reset settings
preferences-reset-warning = Every setting gets its usual value back. Your keys stay as they are.
preferences-reset-yes = Reset
notice-setting-refused = That setting cannot have that value. Choose another.
per-cent = { $value }%
ui-scale = Interface size, %
ui-scale-hint = It grows only as far as the window has room.
battery-saver = Battery saver
battery-saver-hint = Draws 30 frames a second, with no clouds or wildlife and thinner rain.
frame-cap = Frames a second
frame-cap-choice =
    { $cap ->
        [0] Any
       *[other] { $cap }
    }
frame-cap-hint = Fewer frames keep the device cooler.
motion = Motion
motion-choice =
    { $motion ->
        [reduced] Reduced
        [full] Full
       *[system] Automatic
    }
motion-hint = Reduced stops shaking, swaying and flashes. Automatic follows your system.
volume =
    { $part ->
        [musicVolume] Music
        [effectsVolume] Effects
        [ambienceVolume] Sea and wind
        [interfaceVolume] Interface
       *[masterVolume] All sound
    }
hints = Hints
hints-hint = A voyage teaches one thing at a time, when you need it.
language-system = Your system’s
language-pseudo = Stretched English
language-hint = Stretched English is for translators: it shows that longer words still fit.

## Gamepads

gamepad = Gamepad
gamepad-absent = Plug one in and press any button.
gamepad-button =
    { $button ->
        [stick] Left stick
        [view] View
        [start] Start
        [up] ↑
        [down] ↓
        [left] ←
        [right] →
       *[other] { $letters }
    }
gamepad-use =
    { $use ->
        [steer] Sail and walk
        [interact] Dig, trade or join a crew
        [boardOrLand] Board or land
        [fire] Fire
        [firePort] Port guns
        [fireStarboard] Starboard guns
        [zoomIn] Zoom in
        [zoomOut] Zoom out
        [chart] Chart
        [journal] Maps and jobs
        [build] Your island
        [menu] Menu
        [choose] Choose
        [back] Back
        [pages] Pages
        [zoom] Zoom
       *[browse] Buttons on the screen
    }
