// What Python sends (see solver/doors/worker), and the constants that tools/build.js fills in.

type Address = Record<string, string>;
type Change = Record<string, string | null>;
type Board = ArrayLike<number>;
type Shape = { rows: number; columns: number };
type Message = { key: string; values: Record<string, unknown> };
type Problem = { message: Message; setting: string | null };

type Puzzle = {
  start: Board;
  goal: Board;
  shape: Shape;
  text: Record<string, string>;
  unsolvable: { why: Message; swap: [number, number]; goal: string | null } | null;
};

/** A search as columns: solver/teaching/timeline.py says what each holds. */
type Trace = {
  number: number;
  shape: Shape;
  steps: number;
  boards: Uint8Array;
  parent: Int32Array;
  letter: Uint8Array;
  g: Int32Array;
  h: Float64Array;
  f: Float64Array;
  added: Int32Array;
  taken: Int32Array;
  dropped: Int32Array;
  queue: Int32Array;
  side: Uint8Array;
  focus: Int32Array;
  rows: Int32Array;
  expanded: Float64Array;
  generated: Float64Array;
  duplicates: Float64Array;
  family: "queue" | "stack" | "priority" | "rounds" | "two-sided" | "table";
  formula: "g" | "h" | "g+h" | "g+wh";
  weight: number;
  isBackward: boolean;
  rounds: { root: number; number: number; bound: number }[];
  walkFrom: number | null;
  reopened: number[];
  path: Int32Array;
  pathBoards: Uint8Array;
  outcome: "solved" | "exhausted" | "node-limit" | "depth-limit" | "cancelled";
  moves: string | null;
  shortest: boolean;
  hasDropped: boolean;
  code: { name: string; indent: number; text: Message }[];
};

type Explanation = {
  sentences: Message[];
  successors: { letter: string; board: Board; fate: string; row: number | null }[];
  ran: Record<string, number>;
};

declare const ASSETS: Record<string, { path: string; size: number }>;
declare const WORKER_SOURCE: string;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;
declare const MENUS: {
  algorithms: Record<string, string[]>;
  choices: Record<string, string[]>;
  defaults: Record<string, string | number | null>;
  mootWith: Record<string, string>;
  goals: string[];
  examples: Record<string, Address>;
};
