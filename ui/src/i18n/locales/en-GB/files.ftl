## Any file

drop = Drop it to open it
drop-about = A Tiled map, a battle map, a height map, or a Skerry board or backup.
task =
    { $kind ->
        [import] Reading…
        [export] Saving…
       *[makeBoard] Making the board…
    }

## Import

import = Import
import-title =
    { $content ->
        [picture] What is this picture?
        [campaign] Restore a backup
       *[board] Import a map
    }
import-whole = Everything in the file was kept.
import-losses = What could not be kept ({ $count })
backup-boards =
    { $count ->
        [one] One board
       *[other] { $count } boards
    }
backup-about = You become its game master, with all its secrets. If this device has the campaign already, you get a second copy.
picture-question = The picture shows
picture-use =
    { $use ->
        [heights] Heights
       *[battleMap] A drawn battle map
    }
picture-use-about =
    { $use ->
        [heights] Black is low and white is high
       *[battleMap] Laid on the ground, square for square
    }
grid-picture = The battle map, under the board’s grid
grid-about = Drag the ring on to a crossing of the map’s lines. Then drag the square until all the lines match. Or type the numbers.
grid-pin = Move the grid, by dragging or with the arrow keys
grid-corner = Resize the squares, by dragging or with the arrow keys
grid-magnify = Magnify
grid-across = Squares across
grid-cell = Pixels a square
grid-left = From the left
grid-top = From the top
sea-level = Sea level
relief = Relief
relief-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
longer-side = Tiles along the longer side

## Export

export = Export
formats = Format
format =
    { $format ->
        [uvtt] Universal VTT
        [tmx] Tiled TMX
        [tmj] Tiled JSON
        [heights] Height map
        [skerry] Skerry file
        [atlas] Art atlas
       *[png] Picture
    }
format-use =
    { $format ->
        [uvtt] For Foundry, Roll20 and MapTool
        [tmx] To edit in Tiled, or load in a game engine
        [tmj] For Phaser and other web games
        [heights] For terrain tools and 3D engines
        [skerry] To keep, or pass to another game master
        [atlas] All the built-in art, for your own games
       *[png] A PNG to print or share
    }
format-about =
    { $format ->
        [uvtt] A .uvtt file for Foundry, Roll20 and MapTool: the ground floor from above on its square grid, with walls, doors and lights.
        [tmx] An isometric .tmx map for Tiled and game engines, with its tileset’s images beside it. Pieces and areas are objects. Skerry reads it back.
        [tmj] An isometric .tmj map as Phaser needs it, with its tileset’s images beside it. Tiled and Skerry read it too.
        [heights] A 16-bit grey PNG for terrain tools, with a pixel for each tile. Black is low and white is high.
        [atlas] Every built-in tile, prop and figure as a PNG, with a list beside it of where each lies.
       *[skerry] One .skerry file with the whole board, its pieces and its imported art. To keep every board, choose “Back up” under “Boards”.
    }
for-players = For players
for-players-hint = Leaves out hidden pieces, notes, and all under fog.
png-views = View
png-view =
    { $view ->
        [topDown] From above
       *[isometric] Isometric
    }
png-extents = Area
png-extent =
    { $extent ->
        [part] A part
       *[whole] Whole board
    }
png-area-hint = Or mark the part with the Select tool before you export.
png-from-x = From column
png-from-y = From row
png-layers = With
png-layer =
    { $layer ->
        [grid] Grid
        [pieces] Pieces
        [roofs] Roofs
        [clouds] Clouds
       *[background] Background
    }
png-scale = Scale
png-size = { $width } × { $height } pixels.
png-size-about = About { $width } × { $height } pixels.
png-too-large = The most is { $max } a side: choose a smaller scale or a part.
export-save = Save as…
export-saved = Saved as { $path }
export-licence = The built-in art is CC0: use it for anything, with no credit. Imported art keeps its own licence, and is listed apart.
