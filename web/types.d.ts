// What Python sends (see solver/doors/worker), and the menus that tools/build.js asks it for.

type Address = Record<string, string>;
type Board = ArrayLike<number>;
type Shape = { rows: number; columns: number };
type Message = { key: string; values: Record<string, unknown> };
type Problem = { message: Message; setting: string | null };

type Puzzle = {
  start: Board;
  goal: Board;
  shape: Shape;
  text: Record<string, string>;
  /** The method for this size, where the address names none. */
  usual: Address;
  heuristics: string[];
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
  /** The method that ran, which may not be the usual one where the address names none. */
  method: Address;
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
  /** What to call the rows that were `dropped`, if any were. */
  droppedAs: "dropped" | "cut-off" | null;
  /** The method to try next, after the node limit. */
  wayOn: Address | null;
  code: { name: string; indent: number; text: Message }[];
};

type Advice = { left?: number; tile?: number; hint?: Message };
type Feedback = { mark: "right" | "tie" | "unfinished" | "wrong"; reasons: Message[] };
type Question = {
  step: number;
  row: number;
  parent: number;
  board: Board;
  letter: string;
  asks: string[];
};

type Ranking = {
  board: number[];
  shape: Shape;
  rank: string;
  terms: (Record<"tile" | "digit" | "places", number> &
    Record<"later" | "unused", number[]> &
    Record<"share" | "before" | "after", string>)[];
};

type ByLanguage = Record<string, string>;
type Lesson = {
  title: ByLanguage;
  summary: ByLanguage;
  pages: { address: Address; text: ByLanguage; bars: Record<string, ByLanguage> }[];
};

type Explanation = {
  step: number;
  sentences: Message[];
  successors: { letter: string; board: Board; fate: string; row: number | null }[];
  ran: Record<string, number>;
};

/** Columns with a place for every board that can reach the goal. The goal is the first. */
type WholeMap = {
  shape: Shape;
  length: number;
  start: number;
  boards: Uint8Array;
  fromStart: Uint8Array;
  toGoal: Uint8Array;
  progress: Uint8Array;
  detour: Uint8Array;
};

/** What it takes to draw a search on the map. */
type Marks = Pick<Trace, "steps" | "taken" | "dropped" | "rows" | "focus" | "rounds" | "path">;

type Runner = Marks & {
  dots: Int32Array | null;
  expanded: Float64Array;
  widest: Int32Array;
  length: number | null;
  shortestLength: number | null;
  stopped: Message | null;
};

type Summary = {
  boards: number;
  solved: number;
  compared: number;
  generated: number | null;
  branching: number | null;
};
type Experiment = {
  depths: number[];
  points: { depth: number; method: string; summary: Summary }[];
  progress?: Message;
  csv?: string;
  stopped?: Message | null;
};

type Evaluation = {
  values: Float64Array | null;
  fault: { cause: Message; line: number | null; board: Board | null } | null;
  printed: string;
};

type Verdict = {
  title: Message;
  failures: number;
  example: { board: Board; h: number; distance: number }[];
  sentence: Message;
};

type Check = {
  shape: Shape;
  audit: Record<"admissible" | "consistent" | "zero_at_goal", Verdict> & {
    mean: number;
    mean_distance: number;
  };
  plot: {
    band: number;
    cells: [distance: number, h: number, boards: number, isOver: boolean][];
    means: number[];
  };
};

type Breakdown = {
  board: number[];
  goal: number[];
  shape: Shape;
  h: number;
  parts: { name: Message; total: number; by_tile: Record<number, number | string> }[];
};

declare const MENUS: {
  algorithms: Record<string, string[]>;
  choices: Record<string, string[]>;
  defaults: Record<string, string | number | null>;
  repeatRules: Record<string, Record<string, string>>;
  mootWith: Record<string, string>;
  goals: string[];
  methods: string;
  sheet: Record<string, number>;
  lessons: Record<string, Lesson>;
  plan: Record<string, number>;
  ownExamples: Record<string, string>;
  examples: Record<string, Address>;
};
