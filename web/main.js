/** Importing a module only defines things. Every effect and listener is started from here. */

// These come first, so that the rules of every other file can override theirs.
import "./ui/theme.css";
import "./ui/layout.css";
import { startAddress } from "./app/address.js";
import { screens } from "./app/screen.js";
import { watch } from "./app/tasks.js";
import { ownSearch } from "./method/own-search.js";
import { startCode } from "./method/user-code/code.js";
import { startDraft } from "./method/user-code/draft.js";
import { startHandPlay } from "./puzzle/big-board.js";
import { startBoardFields } from "./puzzle/board-field.js";
import { startEdits } from "./puzzle/edits.js";
import { startPuzzle } from "./puzzle/puzzle.js";
import { loadTheRestSoon } from "./python/assets.js";
import { python } from "./python/client.js";
import { startRemotes } from "./python/remote.js";
import { startKeys } from "./shell/keys.js";
import { startPage } from "./shell/page.js";
import { SCREENS } from "./shell/screens.js";

function start() {
  screens.value = SCREENS;
  startAddress();
  startPuzzle();
  startHandPlay();
  startEdits();
  startBoardFields();
  startDraft();
  ownSearch.load();
  startCode();
  for (const screen of SCREENS) screen.start?.();
  startRemotes();
  python.start();
  addEventListener("online", () => python.start());
  watch([python.isUp], () => python.isUp.value && loadTheRestSoon());
  startKeys();
  startPage();
}

// The newest things that the page needs. Without them, index.html's own sentence stays in view.
if (window.WebAssembly && window.DecompressionStream && "toSorted" in []) start();
