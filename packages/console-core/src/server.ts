// What the Spillwatch server needs beyond the public API. It can change with any release.

export { defaultClient } from './contract/endpoints';
export { fieldNamed } from './contract/field';
export { fullPath, printOpenApi } from './contract/openApi';
export { operations, type Operation } from './contract/operations';
export { editDistance } from './query/editDistance';
export { combine, leavesOf } from './query/tree';
export { isOrdered, valueSpan } from './query/valueSpan';
export { toAsciiDomain } from './rules/addresses';
export { joinHighlights } from './search/highlights';
export { parseSort } from './search/searchState';
