// Each view has `view(route)`, which draws it, and `shows(route)`, which says what the preview shows.

import * as fight from "./fight.js";
import * as files from "./files.js";
import * as handout from "./handout.js";
import * as monster from "./monster.js";
import * as paper from "./paper.js";
import * as party from "./party.js";
import * as rules from "./rules.js";
import * as start from "./start.js";
import * as wandering from "./wandering.js";

export const views = { fight, files, handout, monster, paper, party, rules, start, wandering };
