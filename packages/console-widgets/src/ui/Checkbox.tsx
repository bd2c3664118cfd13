import { Check, Minus } from 'lucide-react';
import type { AriaAttributes, ReactNode } from 'react';
import { styled } from 'styled-components';
import { tokens } from '../theme/tokens';

export type ValidityProps = Pick<AriaAttributes, 'aria-describedby' | 'aria-invalid'>;

interface CheckboxProps extends ValidityProps {
  readonly label: string;
  readonly checked: boolean | 'mixed';
  readonly disabled?: boolean;
  readonly onChange: () => void;
}

// The real input lies unseen over the drawn box, and is larger, to be easy to hit. Positioning it, or hiding
// it by opacity, would cost a layer in each row of a table.
const Box = styled.span`
  box-sizing: border-box;
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  inline-size: 16px;
  block-size: 16px;
  border: 1px solid ${tokens.inputBorder};
  border-radius: 4px;
  background: ${tokens.surface};

  &[data-state='on'] {
    border-color: ${tokens.accent};
    background: ${tokens.accent};
    color: ${tokens.onAccent};
  }
  &:has(:focus-visible) {
    outline: 2px solid ${tokens.accent};
    outline-offset: 2px;
  }
  & > * {
    grid-area: 1 / 1;
  }
  & > input {
    appearance: none;
    inline-size: 28px;
    block-size: 28px;
    margin: -7px;
    border: 0;
    outline: none;
    background: none;
    box-shadow: none;
    cursor: pointer;
  }
`;

export function Checkbox({ label, checked, disabled, onChange, ...validity }: CheckboxProps): ReactNode {
  const Mark = checked === 'mixed' ? Minus : Check;
  return (
    <Box data-part="checkbox" data-state={checked ? 'on' : 'off'}>
      {checked && <Mark size={12} strokeWidth={3} aria-hidden />}
      <input
        {...validity}
        type="checkbox"
        aria-label={label}
        checked={checked === true}
        disabled={disabled}
        ref={(input) => {
          if (input) input.indeterminate = checked === 'mixed';
        }}
        onChange={onChange}
      />
    </Box>
  );
}
