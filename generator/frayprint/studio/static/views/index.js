// Each view has `view(route)`, which draws it, and `shows(route)`, which says what the preview shows.

export const views = {};
