import type { QueryNode, Source, TextPart } from '@spillwatch/console-core';
import { editDistance, joinHighlights, leavesOf } from '@spillwatch/console-core/server';
import { analyze, type Piece } from './analysis/analyze';
import { fieldsSearchedBy } from './analysis/fieldsSearchedBy';
import type { Matcher } from './analysis/matcher';
import { matchersFor } from './analysis/matchersFor';
import { fitsWildcard } from './analysis/wildcard';
import type { IndexedRecord } from './engine';

type Stretch = Pick<Piece, 'start' | 'end'>;

/** This runs on the main thread, so only the start of a huge value is looked at. Nobody reads further in a table. */
const HIGHLIGHTED_LENGTH = 2000;

function phraseStretches(words: readonly string[], openEnd: boolean, pieces: readonly Piece[]): Stretch[] {
  return pieces.flatMap(({ start }, index) => {
    const fits = words.every((word, offset) => {
      const piece = pieces[index + offset];
      const isOpen = openEnd && offset === words.length - 1;
      return piece?.kind === 'word' && (isOpen ? piece.value.startsWith(word) : piece.value === word);
    });
    return fits ? [{ start, end: pieces[index + words.length - 1]?.end ?? start }] : [];
  });
}

function stretchesOf(matcher: Matcher, pieces: readonly Piece[]): readonly Stretch[] {
  if (matcher.type === 'phrase') return phraseStretches(matcher.words, matcher.openEnd ?? false, pieces);
  if (matcher.type === 'near') return matcher.words.flatMap((word) => phraseStretches([word], false, pieces));
  return pieces.filter(({ kind, value }) => {
    if (kind !== matcher.kind) return false;
    if (matcher.type === 'wildcard') return fitsWildcard(matcher.wildcard, value);
    if (matcher.type !== 'fuzzy')
      return matcher.type === 'equal' ? value === matcher.value : value.startsWith(matcher.value);
    const isNear = Math.abs(value.length - matcher.value.length) <= matcher.edits;
    return isNear && editDistance(value, matcher.value) <= matcher.edits;
  });
}

function toParts(text: string, stretches: readonly Stretch[]): TextPart[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  const edges = [0, ...merged.flatMap(({ start, end }) => [start, end])];
  return edges.map((edge, index) => ({ text: text.slice(edge, edges[index + 1]), hit: index % 2 === 1 }));
}

/** Marks what a query matched in a record's text fields, whichever engine found it. */
export function createHighlighter(
  { fields }: Source,
  query: QueryNode,
  prefix: string,
): (record: IndexedRecord) => IndexedRecord {
  const matchers = new Map<string, Matcher[]>();
  for (const { leaf, negated } of leavesOf(query)) {
    if (negated || (leaf.type === 'wildcard' && leaf.pattern === '*')) continue;
    for (const [name] of fieldsSearchedBy(leaf, fields)) {
      matchers.set(name, [...(matchers.get(name) ?? []), ...matchersFor(leaf, 'text')]);
    }
  }

  function highlight(name: string, text: string): string {
    const pieces = matchers.has(name) ? analyze(text.slice(0, HIGHLIGHTED_LENGTH)) : [];
    const stretches = (matchers.get(name) ?? []).flatMap((matcher) => stretchesOf(matcher, pieces));
    return joinHighlights(toParts(text, stretches), prefix);
  }

  return (record) =>
    Object.fromEntries(
      Object.entries(record).map(([name, value]) => [
        name,
        fields[name]?.kind === 'text' && typeof value === 'string' ? highlight(name, value) : value,
      ]),
    );
}
