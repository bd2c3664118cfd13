import { splitHighlights } from '@spillwatch/console-core';
import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { tokens } from '../theme/tokens';
import { CopyButton } from '../ui/CopyButton';
import { IndexedText, Missing, ValueRow } from './valueStyles';

/** Whether values carry highlight markers. Elsewhere, text that looks like a marker is just text. */
export const HighlightedContext = createContext(false);

/** The most that is laid out of one value. Copying still gives all of it. */
const MAX_SHOWN = 2000;

const Mark = styled.mark`
  border-radius: 2px;
  background: ${tokens.highlight};
  color: inherit;
`;

interface TextValueProps {
  readonly value: string | null;
  /** An address, a host or an id, which reads left to right in any language. */
  readonly indicator?: boolean;
  readonly monospace?: boolean;
  readonly copy?: boolean;
}

export function TextValue({ value, indicator, monospace, copy }: TextValueProps): ReactNode {
  const highlighted = useContext(HighlightedContext);
  if (value === null) return <Missing />;

  const partsOf = (text: string) => (highlighted ? splitHighlights(text) : [{ text, hit: false }]);
  const plain = (text: string) =>
    partsOf(text)
      .map((part) => part.text)
      .join('');
  const shown = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value;
  const text = (
    <IndexedText
      dir={indicator ? 'ltr' : 'auto'}
      title={highlighted ? plain(shown) : undefined}
      data-monospace={monospace || undefined}
    >
      {partsOf(shown).map((part, index) => (part.hit ? <Mark key={index}>{part.text}</Mark> : part.text))}
    </IndexedText>
  );
  if (!copy) return text;
  return (
    <ValueRow data-part="value">
      {text}
      <CopyButton text={plain(value)} />
    </ValueRow>
  );
}
