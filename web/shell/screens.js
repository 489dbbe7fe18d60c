/** The screens, in the order of their tabs. Any but Search can be deleted, here and as a folder. */

import { compareScreen } from "../screens/compare/screen.js";
import { heuristicsScreen } from "../screens/heuristics/screen.js";
import { lessonsScreen } from "../screens/lessons/screen.js";
import { reviewScreen } from "../screens/review/screen.js";
import { searchScreen } from "../screens/search/screen.js";

export const SCREENS = [searchScreen, reviewScreen, compareScreen, heuristicsScreen, lessonsScreen];
