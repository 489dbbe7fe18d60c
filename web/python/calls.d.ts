// Written by `make format` from the annotations in solver/worker. Do not edit.

type Message = { key: string; values: Record<string, unknown> };

type FateColours = {
  fate: "expanded" | "goal" | "at-limit" | "skipped" | "cut-off" | "replaced" | "passed-over" | "unrecorded";
  atFirst: "frontier" | "current" | "expanded" | "dropped";
  later: "frontier" | "current" | "expanded" | "dropped";
};

type WorkExample = {
  text: string;
  address: Record<string, string>;
};

type LessonPage = {
  address: Record<string, string>;
  text: Record<string, string>;
  bars: Record<string, Record<string, string>>;
  control: string | null;
};

type Outline = {
  title: Record<string, string>;
  summary: Record<string, string>;
  pages: Array<LessonPage>;
};

type Menus = {
  algorithms: Record<string, Array<string>>;
  choices: Record<string, Array<string>>;
  defaults: Record<string, string | number | null>;
  repeatRules: Record<string, Record<string, string>>;
  fates: Array<FateColours>;
  goals: Array<string>;
  examples: Record<string, Record<string, string>>;
  plan: Record<string, number>;
  ownExamples: Record<string, string>;
  workExamples: Record<string, WorkExample>;
  marksHeading: Record<string, string>;
  sheet: Record<string, number>;
  lessons: Record<string, Outline>;
};

type Edit = {
  change: Record<string, string | null> | null;
  listed: Array<string>;
};

type Shape = {
  rows: number;
  columns: number;
};

type Method = {
  text: string;
  parts: Record<string, string>;
};

type Unsolvable = {
  why: Message;
  swap: [number, number];
  goal: string | null;
};

type Described = {
  start: number[];
  goal: number[];
  shape: Shape;
  text: Record<string, string>;
  usual: Record<string, string>;
  methods: Array<Method>;
  heuristics: Array<string>;
  unsolvable: Unsolvable | null;
};

type Slide = {
  letter: string;
  board: number[];
  solved: boolean;
};

type Advice = {
  hint: Message;
  left: number | null;
  tile: number | null;
};

type Round = {
  number: number;
  bound: number;
  root: number;
  step: number;
};

type Marks = {
  steps: number;
  walkFrom: number;
  left: Int32Array;
  fate: Uint8Array<ArrayBuffer>;
  rows: Int32Array;
  focus: Int32Array;
  expanded: Float64Array;
  largestFrontier: Float64Array;
  rounds: Array<Round>;
  path: Int32Array;
};

type CodeLine = {
  name: string;
  indent: number;
  text: Message;
};

type Search = {
  address: Record<string, string>;
  marks: Marks;
  shape: Shape;
  boards: Uint8Array<ArrayBuffer>;
  parent: Int32Array;
  letter: Uint8Array<ArrayBuffer>;
  depth: Int32Array;
  g: Int32Array;
  h: Float64Array;
  f: Float64Array;
  side: Uint8Array<ArrayBuffer>;
  added: Int32Array;
  queue: Int32Array;
  taken: Float64Array;
  generated: Float64Array;
  duplicates: Float64Array;
  deepest: Float64Array;
  singleSteps: number;
  frontier: "queue" | "two-queues" | "stack" | "priority" | "layers";
  formula: string;
  weight: number;
  hasCosts: boolean;
  isBackward: boolean;
  reopened: Array<number>;
  fates: Array<"expanded" | "goal" | "at-limit" | "skipped" | "cut-off" | "replaced" | "passed-over" | "unrecorded">;
  pathBoards: Uint8Array<ArrayBuffer>;
  outcome: "solved" | "unsolvable" | "exhausted" | "stuck" | "node-limit" | "depth-limit" | "cancelled" | "unfinished";
  moves: string | null;
  headline: Message | null;
  wayOn: Record<string, string> | null;
  wholeRecord: Record<string, string> | null;
  code: Array<CodeLine>;
};

type Successor = {
  letter: string;
  board: number[];
  fate: "new" | "copy" | "cheaper" | "reopened" | "cut-off" | "passed-over" | "goal" | "met" | "parent" | "reached" | "closed" | "on-path" | "detour" | "untried";
  row: number | null;
  isWaiting: boolean;
};

type Explanation = {
  step: number;
  sentences: Array<Message>;
  successors: Array<Successor>;
  ran: Record<string, number>;
};

type Feedback = {
  mark: "right" | "tie" | "unfinished" | "wrong";
  reasons: Array<Message>;
};

type Question = {
  step: number;
  row: number;
  parent: number;
  board: number[];
  letter: string;
  asks: Array<string>;
};

type ListEntry = {
  row: number;
  text: string;
};

type Lists = {
  step: number;
  taken: Array<ListEntry>;
  open: Array<ListEntry>;
  closed: Array<ListEntry>;
};

type Export = {
  content: Uint8Array<ArrayBuffer>;
  notes: Array<Message>;
};

type WholeMap = {
  shape: Shape;
  length: number;
  start: number;
  boards: Uint8Array<ArrayBuffer>;
  fromStart: Uint8Array<ArrayBuffer>;
  toGoal: Uint8Array<ArrayBuffer>;
  progress: Uint8Array<ArrayBuffer>;
  detour: Uint8Array<ArrayBuffer>;
};

type Runner = {
  ran: Record<string, string>;
  marks: Marks;
  dots: Int32Array | null;
  ending: Message;
};

type Summary = {
  boards: number;
  solved: number;
  shortest: number | null;
  moves: number | null;
  expanded: number | null;
  generated: number | null;
  branching: number | null;
  taken: number | null;
  largestFrontier: number | null;
  deepest: number | null;
  cost: number | null;
  compared: number;
  heuristic: string | null;
};

type Point = {
  depth: number;
  method: string;
  summary: Summary;
};

type Experiment = {
  depths: Array<number>;
  points: Array<Point>;
  progress: Message | null;
  stopped: Message | null;
  csv: string | null;
};

type Witness = {
  board: number[];
  h: number;
  distance: number;
};

type Verdict = {
  title: Message;
  failures: number;
  example: Array<Witness>;
  sentence: Message;
};

type Audit = {
  boards: number;
  admissible: Verdict;
  consistent: Verdict;
  zeroAtGoal: Verdict;
  dominates: Record<string, Verdict>;
  mean: number;
  meanDistance: number;
};

type Plot = {
  band: number;
  cells: Array<[number, number, number, boolean]>;
  means: Array<number>;
};

type Check = {
  audit: Audit;
  plot: Plot;
  shape: Shape;
};

type Part = {
  name: Message;
  total: number;
  byTile: Record<number, number | string>;
};

type Breakdown = {
  board: number[];
  goal: number[];
  shape: Shape;
  h: number;
  parts: Array<Part>;
};

type Term = {
  tile: number;
  later: number[];
  unused: Array<number>;
  digit: number;
  places: number;
  share: string;
  before: string;
  after: string;
};

type Ranking = {
  board: number[];
  shape: Shape;
  rank: string;
  terms: Array<Term>;
};

type Inversions = {
  board: number[];
  pairs: Array<[number, number]>;
  tally: Message;
  verdict: Message;
};

type Handin = {
  student: string;
  files: Record<string, string>;
  works: Array<string>;
  problem: Message | null;
};

type Exhibit = {
  role: "taken" | "waiting" | "made" | "example";
  board: number[];
  caption: Message;
};

type OwnSteps = {
  method: Record<string, string>;
  values: Float64Array;
  step: number;
  row: number | null;
};

type Excerpt = {
  file: string;
  first: number;
  lines: Array<string>;
  marked: number;
};

type ReadBoard = {
  board: number[] | null;
  number: number;
  move: Message | null;
  isWrong: boolean;
};

type Read = {
  start: number[];
  goal: number[];
  boards: Array<ReadBoard>;
};

type Choice = {
  name: string;
  label: Message;
};

type Reviewed = {
  student: string;
  kind: "moves" | "count" | "trace" | "program" | null;
  right: boolean | null;
  step: number | null;
  sentences: Array<Message>;
  exhibits: Array<Exhibit>;
  puzzle: Record<string, string> | null;
  shape: Shape | null;
  path: Array<number[]>;
  steps: OwnSteps | null;
  printed: string;
  details: Array<Message>;
  tried: number | null;
  passed: number | null;
  excerpt: Excerpt | null;
  read: Read | null;
  reading: string | null;
  readings: Array<Choice>;
};

type Mark = {
  student: string;
  right: boolean | null;
  canRun: boolean;
  awaitsRun: boolean;
  needsNumpy: boolean;
  tried: number | null;
  passed: number | null;
  reason: Record<string, string>;
  csv: Record<string, string>;
};

type FeedbackPage = {
  name: string;
  page: string;
};

type Fault = {
  cause: Message;
  line: number | null;
  board: number[] | null;
};

type Evaluation = {
  values: Float64Array | null;
  fault: Fault | null;
  printed: string;
};

type Calls = {
  menus: {
    args: {  };
    result: Menus;
    progress: Message;
  };
  read: {
    args: { address: Record<string, string>; field: string; text: string; isUnfinished?: boolean; pairs?: boolean | null };
    result: Edit | null;
    progress: Message;
  };
  setBoard: {
    args: { address: Record<string, string>; field: string; board: Array<number>; swap: Array<number> };
    result: Edit;
    progress: Message;
  };
  shuffle: {
    args: { address: Record<string, string>; seed: number; distance?: string };
    result: Edit;
    progress: Message;
  };
  resize: {
    args: { address: Record<string, string>; seed: number; size: string };
    result: Edit;
    progress: Message;
  };
  setMethod: {
    args: { address: Record<string, string>; place: number; change: Record<string, string> | null };
    result: Edit;
    progress: Message;
  };
  describe: {
    args: { address: Record<string, string> };
    result: Described;
    progress: Message;
  };
  slide: {
    args: { address: Record<string, string>; board: Array<number>; tile: number };
    result: Slide | null;
    progress: Message;
  };
  advice: {
    args: { address: Record<string, string>; board: Array<number> };
    result: Advice;
    progress: Message;
  };
  search: {
    args: { address: Record<string, string>; values?: Float64Array | null };
    result: Search | null;
    progress: Message;
  };
  explain: {
    args: { search: Record<string, string>; step: number; values?: Float64Array | null };
    result: Explanation;
    progress: Message;
  };
  nodeFacts: {
    args: { search: Record<string, string>; row: number; values?: Float64Array | null };
    result: Array<Message>;
    progress: Message;
  };
  dots: {
    args: { search: Record<string, string>; values?: Float64Array | null };
    result: Int32Array;
    progress: Message;
  };
  markPick: {
    args: { search: Record<string, string>; step: number; row: number; values?: Float64Array | null };
    result: Feedback;
    progress: Message;
  };
  question: {
    args: { search: Record<string, string>; step: number; values?: Float64Array | null };
    result: Question | null;
    progress: Message;
  };
  markValues: {
    args: { search: Record<string, string>; row: number; answers: Record<string, string>; values?: Float64Array | null };
    result: Feedback;
    progress: Message;
  };
  lists: {
    args: { search: Record<string, string>; step: number; language: string; values?: Float64Array | null };
    result: Array<Lists>;
    progress: Message;
  };
  export: {
    args: { search: Record<string, string>; step: number; form: string; language: string; options: Record<string, string>; values?: Float64Array | null };
    result: Export;
    progress: Message;
  };
  wholeMap: {
    args: { address: Record<string, string> };
    result: WholeMap;
    progress: Message;
  };
  methods: {
    args: { text: string };
    result: Array<Method>;
    progress: Message;
  };
  runner: {
    args: { address: Record<string, string>; method: string; values?: Float64Array | null };
    result: Runner;
    progress: Message;
  };
  experiment: {
    args: { address: Record<string, string>; methods: Array<string>; language: string; values?: Float64Array | null };
    result: Experiment;
    progress: Experiment;
  };
  allBoards: {
    args: { address: Record<string, string> };
    result: Uint8Array<ArrayBuffer>;
    progress: Message;
  };
  check: {
    args: { address: Record<string, string>; name: string; values?: Float64Array | null };
    result: Check;
    progress: Message;
  };
  dominance: {
    args: { address: Record<string, string>; name: string; values?: Float64Array | null };
    result: Record<string, Verdict>;
    progress: Message;
  };
  prepare: {
    args: { address: Record<string, string> };
    result: null;
    progress: Message;
  };
  breakdown: {
    args: { address: Record<string, string>; name: string; board: Array<number>; cost?: string };
    result: Breakdown;
    progress: Message;
  };
  lessonFacts: {
    args: { name: string; page: number };
    result: Record<string, number | string | null>;
    progress: Message;
  };
  ranking: {
    args: { address: Record<string, string>; board: Array<number>; typed?: string };
    result: Ranking;
    progress: Message;
  };
  inversions: {
    args: { address: Record<string, string>; board: Array<number> };
    result: Inversions;
    progress: Message;
  };
  review: {
    args: { handin: Handin; report: string | null; brief: Record<string, string> };
    result: Reviewed;
    progress: Message;
  };
  handins: {
    args: { paths: Array<string>; sizes: Array<number>; content: Uint8Array<ArrayBuffer> };
    result: Array<Handin>;
    progress: Message;
  };
  mark: {
    args: { handin: Handin; report: string | null; brief: Record<string, string> };
    result: Mark;
    progress: Message;
  };
  feedback: {
    args: { handin: Handin; report: string | null; brief: Record<string, string>; language: string };
    result: FeedbackPage;
    progress: Message;
  };
  zipOf: {
    args: { pages: Record<string, string> };
    result: Uint8Array<ArrayBuffer>;
    progress: Message;
  };
  evaluate: {
    args: { code: string; shape: Record<string, number>; boards: Uint8Array<ArrayBuffer> };
    result: Evaluation;
    progress: Message;
  };
  loadNumpy: {
    args: { archive: Uint8Array<ArrayBuffer> };
    result: null;
    progress: Message;
  };
  tryProgram: {
    args: { files: Record<string, string>; works: Array<string>; typed: string; words: string; meant: Record<string, string> };
    result: string;
    progress: Message;
  };
};
