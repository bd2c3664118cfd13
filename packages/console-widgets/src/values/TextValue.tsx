import type { TextPart } from '@spillwatch/console-core';
import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { tokens } from '../theme/tokens';
import { CopyButton } from '../ui/CopyButton';
import { shortened, withVisibleControls } from './shownText';
import { IndexedText, Missing, ValueRow } from './valueStyles';

/** What the query matched in the value of the cell around. */
export const HighlightContext = createContext<readonly TextPart[] | undefined>(undefined);

const Mark = styled.mark`
  border-radius: 2px;
  background: ${tokens.highlight};
  color: inherit;
`;

/** The props of `TextValue`. */
export interface TextValueProps {
  /** Null is shown as N/A. */
  readonly value: string | null;
  /** An address, a host or an id, which reads left to right in any language. */
  readonly indicator?: boolean;
  /** For ids and other text that is read letter by letter. */
  readonly monospace?: boolean;
  /** Adds a copy button. */
  readonly copy?: boolean;
}

/** Indexed text, shown as text. In a result's cell it is cut to one line, and highlights what the query matched. */
export function TextValue({ value, indicator, monospace, copy }: TextValueProps): ReactNode {
  const parts = useContext(HighlightContext);
  if (value === null) return <Missing />;

  const shown = shortened(value);
  const spelt = indicator ? withVisibleControls : String;
  const isHighlighted = parts?.map((part) => part.text).join('') === shown;
  const text = (
    <IndexedText
      dir={indicator ? 'ltr' : 'auto'}
      title={spelt(shown)}
      data-monospace={monospace || undefined}
    >
      {isHighlighted
        ? parts.map((part, index) =>
            part.hit ? <Mark key={index}>{spelt(part.text)}</Mark> : spelt(part.text),
          )
        : spelt(shown)}
    </IndexedText>
  );
  if (!copy) return text;
  return (
    <ValueRow data-part="value">
      {text}
      <CopyButton text={value} />
    </ValueRow>
  );
}
