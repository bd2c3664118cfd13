type Bound = 'at most' | 'at least';

/** One measurement. A `ratio` target is for ours over the peer's, and a `value` target for ours alone. */
export interface Row {
  readonly measure: string;
  readonly unit: string;
  readonly ours: number;
  readonly peer?: { readonly name: string; readonly value: number };
  readonly target?:
    { readonly ratio: number; readonly bound: Bound } | { readonly value: number; readonly bound: Bound };
  readonly note?: string;
}

export interface JudgedRow extends Row {
  readonly ratio?: number;
  readonly verdict?: 'met' | 'missed';
}

export function judge(row: Row): JudgedRow {
  const { measure, ours, peer, target } = row;
  const ratio = peer && ours / peer.value;
  if (!Number.isFinite(ratio ?? ours)) throw new Error(`"${measure}" has no figure.`);
  if (!target) return { ...row, ratio };

  const [figure, limit] = 'ratio' in target ? [ratio, target.ratio] : [ours, target.value];
  if (figure === undefined) throw new Error(`"${measure}" aims at a ratio, but has no peer.`);
  const isMet = target.bound === 'at most' ? figure <= limit : figure >= limit;
  return { ...row, ratio, verdict: isMet ? 'met' : 'missed' };
}
