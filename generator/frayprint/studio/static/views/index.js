// Each view has `view(route)`, which draws it, and `shows(route)`, which says what the preview shows.

import * as fight from "./fight.js";
import * as wandering from "./wandering.js";

export const views = { fight, wandering };
