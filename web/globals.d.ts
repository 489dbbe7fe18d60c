// The page's own types, which every folder may name, and the constants that tools/build.js fills in.

/** What the shell is given for each screen. */
type AppScreen = {
  /** In the address, and in the catalogue's `screen.NAME`. */
  name: string;
  view: () => unknown;
  /** Starts its effects, once, when the page loads. */
  start?: () => void;
  /** What the bar at the bottom and the arrow keys move through. */
  timeline?: Timeline;
  /** Its own keys, and its buttons in the masthead, while it is open. */
  keys?: Keys;
  actions?: { label: string; dialog: { open: () => void; view: () => unknown } }[];
  /** Stays above whichever screen is open. */
  banner?: { view: () => unknown; keys: () => Keys };
  /** The parts of the address that only this screen reads. */
  parts?: AddressParts;
  /** Why it cannot show what the address asks for. */
  problem?: Maybe<Problem>;
  /** Whether it needs the map of all boards now. */
  showsMap?: () => boolean;
  /** Whether it needs the user's heuristic now. Without this, the address's method decides. */
  usesUserCode?: () => boolean;
};

/** Each key's action, and a selector for the elements that need the key for themselves. */
type Keys = Record<string, [action: () => void, unlessIn?: string]>;
/** For each part of an address, the values that it may have, or a test of them. */
type AddressParts = Record<string, string[] | ((value: string) => boolean)>;
/** New values for parts of the address. Null takes a part out. */
type Change = Record<string, string | null>;

type Address = Record<string, string>;
type Board = ArrayLike<number>;
type Problem = { message: Message; setting: string | null };
/** A search as Python sent it, with the user's values if it ran on those. */
type Trace = Search & Marks & { values: Float64Array | undefined };

type Signal<T> = import("@preact/signals-core").Signal<T>;
type Maybe<T> = Signal<T | null>;
type Timeline = ReturnType<typeof import("./ui/timeline.js").createTimeline>;
type Canvas = import("./ui/canvas.js").Canvas;
type Surface = import("./ui/canvas.js").Surface;

declare module "*.css";
declare module "pyodide/pyodide.asm.mjs";

declare const MENUS: Menus;
declare const ASSETS: Record<string, { path: string; size: number }>;
/** For each call that has prepared replies, the asset that holds them. */
declare const PREPARED: Record<string, string | undefined>;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;
