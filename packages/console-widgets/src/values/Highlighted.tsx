import type { TextPart } from '@spillwatch/console-core';
import { createContext, Fragment, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { tokens } from '../theme/tokens';

/** What the query matched in the record around, by field. */
export const HighlightContext = createContext<Readonly<Record<string, readonly TextPart[]>> | undefined>(
  undefined,
);

const Mark = styled.mark`
  border-radius: 2px;
  background: ${tokens.highlight};
  color: inherit;
`;

interface HighlightedProps {
  /** A field's whole value. */
  readonly value: string;
  /** The most characters to show. */
  readonly max: number;
  readonly spell: (text: string) => ReactNode;
}

export function Highlighted({ value, max, spell }: HighlightedProps): ReactNode {
  const isOfValue = (parts: readonly TextPart[]) => parts.map(({ text }) => text).join('') === value;
  const parts = Object.values(useContext(HighlightContext) ?? {}).find(isOfValue) ?? [
    { text: value, hit: false },
  ];

  const shown: ReactNode[] = [];
  let room = max;
  for (const { text, hit } of parts) {
    if (room <= 0) break;
    const fitting = spell(text.slice(0, room));
    shown.push(hit ? <Mark key={room}>{fitting}</Mark> : <Fragment key={room}>{fitting}</Fragment>);
    room -= text.length;
  }
  return value.length > max ? [...shown, '…'] : shown;
}
