import type { Arrangement } from './defineSourceView';

/** Applies an arrangement to a view's items. A name that the view lacks gives what `fallback` makes of it. */
export function arrange<Item extends { readonly id: string }>(
  defaults: readonly Item[] = [],
  arrangement: Arrangement<Item, string> = defaults,
  fallback: (id: string) => Item[] = () => [],
): Item[] {
  return (typeof arrangement === 'function' ? arrangement(defaults) : arrangement).flatMap((entry) =>
    typeof entry === 'string' ? (defaults.find(({ id }) => id === entry) ?? fallback(entry)) : entry,
  );
}
