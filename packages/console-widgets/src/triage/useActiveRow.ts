import type { Alert, Page } from '@spillwatch/console-core';
import { useRef, useState, type HTMLAttributes, type RefObject } from 'react';
import type { PagedList } from '../lists/usePagedList';
import { useOnChange } from '../ui/useOnChange';
import { useResettingState } from '../ui/useResettingState';

export interface ActiveRow {
  /** The one in the preview. */
  readonly alert: Alert | null;
  /** For what the table stands in. */
  readonly frame: RefObject<HTMLDivElement | null>;
  readonly rowProps: (alert: Alert) => HTMLAttributes<HTMLTableRowElement>;
  /** The alert of the row that an element is in. */
  readonly alertAt: (element: Element) => Alert | undefined;
  /** To an alert's row, or so many rows from it. Unless it `stays`, the end of a page leads on to the next. */
  readonly go: (from: Alert, step?: number, stays?: boolean) => void;
  readonly close: () => void;
}

/** Without an id, a page is on its way. */
interface Place {
  readonly id: string | null;
  readonly index: number;
}

const NO_ROWS: readonly Alert[] = [];

/** The row that the keys and the preview are about. When it leaves the list, the one that takes its place goes on. */
export function useActiveRow(list: PagedList<Page<Alert>>, key: string): ActiveRow {
  const rows = list.page?.content ?? NO_ROWS;
  const frame = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useResettingState<Place | null>(key, () => null);
  const found = rows.find(({ id }) => id === place?.id);
  if (place && !found && !list.loading && list.page) {
    const index = Math.min(place.index, rows.length - 1);
    const next = rows[index];
    setPlace(next ? { id: next.id, index } : null);
  } else if (place && found && rows.indexOf(found) !== place.index)
    setPlace({ ...place, index: rows.indexOf(found) });

  // While a page turns, the preview keeps its last alert.
  const [last, setLast] = useState<Alert | null>(null);
  if (found && found !== last) setLast(found);
  const alert = place ? (found ?? last) : null;

  const focusRow = (index: number) =>
    frame.current?.querySelector<HTMLElement>(`tbody tr[data-index="${index}"]`)?.focus();
  useOnChange(place && found?.id, (id) => {
    const element = frame.current;
    // The focus went with the last row, unless it is in the preview or somewhere else on the page.
    const isLost = element?.ownerDocument.activeElement === element?.ownerDocument.body;
    if (!isLost) return;
    if (id && place) focusRow(place.index);
    else if (!place) element?.focus({ preventScroll: true });
  });

  function go(from: Alert, step = 0, stays = false) {
    if (place?.id === null) return;
    const index = rows.indexOf(from) + step;
    const next = rows[index];
    const { page, size } = list.paging;
    const hasPage = step < 0 ? page > 0 : (page + 1) * size < (list.page?.totalElements ?? 0);
    if (next) {
      setPlace({ id: next.id, index });
      focusRow(index);
    } else if (hasPage && !stays) {
      setPlace({ id: null, index: step < 0 ? size - 1 : 0 });
      list.change({ page: page + step });
    } else go(from);
  }

  return {
    alert,
    frame,
    go,
    alertAt: (element) => rows[Number(element.closest('tbody tr')?.getAttribute('data-index') ?? -1)],
    close() {
      if (place) focusRow(place.index);
      setPlace(null);
    },
    rowProps: (row) => ({
      tabIndex: row === (found ?? rows[0]) ? 0 : -1,
      'aria-current': row === found || undefined,
      onClick: ({ target }) => (target as Element).closest('a, button, input, label') || go(row),
    }),
  };
}
