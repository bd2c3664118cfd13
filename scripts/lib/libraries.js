/** The published packages, and the entry points of each. */
export const libraries = { core: ['index', 'server'], widgets: ['index', 'element'] };
