// Shows a map that Skerry exported as TMJ. Drag to pan, and turn the wheel to zoom.

import Phaser from "phaser";

/**
 * The parts of the file that Phaser does not keep, or keeps in another order.
 * @typedef {{ gid?: number, x: number, y: number, width: number, height: number }} Thing
 * @typedef {{ name: string, visible: boolean, offsetx: number, offsety: number, objects?: Thing[] }} Layer
 * @typedef {{ backgroundcolor: string, tilesets: { name: string, image: string }[], layers: Layer[] }} Tmj
 */

/** @type {unknown} */
const json = await (await fetch("map.tmj")).json();
const tmj = /** @type {Tmj} */ (json);

class MapScene extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("map", tmj);
    for (const { name, image } of tmj.tilesets) this.load.image(name, encodeURIComponent(image));
  }

  create() {
    // Most cells of most layers are empty, and need no object each.
    const map = this.make.tilemap({ key: "map", insertNull: true });
    for (const { name } of tmj.tilesets) map.addTilesetImage(name);
    // Tiled adds a tileset's offset to a tile's lower left corner. Phaser subtracts it from the upper left.
    for (const { tileOffset, tileHeight } of map.tilesets) {
      tileOffset.set(-tileOffset.x, tileHeight - map.tileHeight - tileOffset.y);
    }
    for (const layer of tmj.layers.filter(({ visible }) => visible)) {
      if (layer.objects) for (const thing of layer.objects) this.addThing(map, layer, thing);
      else this.addTiles(map, layer);
    }
    this.cameras.main.centerOn(...project(map, map.width / 2, map.height / 2));
    this.followPointer();
    this.game.events.once(Phaser.Core.Events.POST_RENDER, () => document.body.removeAttribute("aria-busy"));
  }

  /**
   * @param {Phaser.Tilemaps.Tilemap} map
   * @param {Layer} layer
   */
  addTiles(map, { name }) {
    const tiles = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(name, map.tilesets));
    // A tall tree shows though its cell is far below the screen.
    tiles.setCullPadding(4, 10);
    tiles.setTimerPaused(matchMedia("(prefers-reduced-motion)").matches);
  }

  /**
   * A piece or a print. Phaser's own `createFromObjects` knows nothing of offsets on an isometric map.
   * @param {Phaser.Tilemaps.Tilemap} map
   * @param {Layer} layer
   * @param {Thing} thing
   */
  addThing(map, { offsetx, offsety }, { gid = 0, x, y, width, height }) {
    const tileset = map.tilesets.find((it) => it.containsTileIndex(gid));
    if (!tileset) return;
    const { tileWidth, tileHeight, tileOffset } = tileset;
    const source = /** @type {{ x: number, y: number }} */ (tileset.getTileTextureCoordinates(gid));
    this.textures.get(tileset.name).add(gid, 0, source.x, source.y, tileWidth, tileHeight);
    const [right, down] = project(map, x / map.tileHeight, y / map.tileHeight);
    this.add
      .image(right + offsetx, down + offsety, tileset.name, gid)
      .setDisplayOrigin(tileWidth / 2 + tileOffset.x, map.tileHeight + tileOffset.y)
      .setDisplaySize(width, height);
  }

  followPointer() {
    const camera = this.cameras.main;
    this.input.on(Phaser.Input.Events.POINTER_MOVE, (/** @type {Phaser.Input.Pointer} */ pointer) => {
      if (!pointer.isDown) return;
      camera.scrollX -= (pointer.x - pointer.prevPosition.x) / camera.zoom;
      camera.scrollY -= (pointer.y - pointer.prevPosition.y) / camera.zoom;
    });
    this.input.on(Phaser.Input.Events.POINTER_WHEEL, (/** @type {Phaser.Input.Pointer} */ pointer) => {
      camera.setZoom(Phaser.Math.Clamp(camera.zoom - Math.sign(pointer.deltaY), 1, 6));
    });
  }
}

/**
 * Where a place on the grid, in tiles, lies in Phaser's world.
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
const project = (map, x, y) => [((x - y + 1) * map.tileWidth) / 2, ((x + y) * map.tileHeight) / 2];

new Phaser.Game({
  type: Phaser.WEBGL,
  backgroundColor: tmj.backgroundcolor,
  pixelArt: true,
  scale: { mode: Phaser.Scale.RESIZE },
  audio: { noAudio: true },
  scene: MapScene,
});
