/** Deeper JSON would overflow the stack of whatever walks it. */
export const MAX_JSON_DEPTH = 32;

export function nestsDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeper(inner, depth - 1));
}
