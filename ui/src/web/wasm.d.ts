// What crates/web exports, as wasm-bindgen binds it. The comments on each are in its Rust.

/** The size of the wasm as it is downloaded. */
declare const PACKED_BYTES: number;

declare module "skerry-wasm" {
  export default function init(from: { module_or_path: Response }): Promise<unknown>;

  export interface Page {
    wake(): void;
    show(updates: string): void;
    hashed(tick: number, hash: string): void;
    pickFiles(): void;
    download(name: string, names: string[], contents: Uint8Array<ArrayBuffer>[]): void;
    letter(text: string, size: number, lineHeight: number, width: number, lines: number): ImageData | undefined;
    leave(): void;
    crashed(cause: string): void;
  }

  export function attend(page: Page): void;

  export class Easel {
    static open(canvas: HTMLCanvasElement): Promise<Easel>;
    free(): void;
  }

  export class Bundle {
    static limit(): number;
    add(name: string, bytes: Uint8Array): void;
    addUnread(name: string, cause: string): void;
    addOversized(name: string, bytes: number): void;
  }

  export class Game {
    static start(page: Page, key?: Uint8Array): Promise<Game>;
    key(): Uint8Array;
    step(): number;
    draw(width: number, height: number, pixelRatio: number): boolean;
    isFrameComplete(): boolean;
    setEasel(easel: Easel): void;
    dropEasel(): void;
    openSound(): number;
    fillSound(samples: Float32Array): void;
    request(json: string): void;
    input(json: string): void;
    resendView(): void;
    setVisibility(isShown: boolean, willFreeze: boolean): void;
    pressBack(): void;
    quit(): void;
    hasQuit(): boolean;
    join(link: string): void;
    visit(seed: string, at?: string): void;
    whereabouts(): [seed: string, at: string] | undefined;
    openFiles(files: Bundle): void;
    hoverFile(isOver: boolean): void;
    state(): string;
  }
}
