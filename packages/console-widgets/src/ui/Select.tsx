import { ChevronDown } from 'lucide-react';
import type { ReactNode, SelectHTMLAttributes } from 'react';
import { styled } from 'styled-components';
import { tokens } from '../theme/tokens';
import { buttonLook } from './Button';

/** Draws a chevron over the end of the control inside it. */
const ChevronFrame = styled.span`
  position: relative;
  display: inline-flex;
  align-items: center;

  & > svg {
    position: absolute;
    inset-inline-end: 8px;
    color: ${tokens.muted};
    pointer-events: none;
  }
`;

export function WithChevron({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <ChevronFrame>
      {children}
      <ChevronDown size={14} aria-hidden />
    </ChevronFrame>
  );
}

const NativeSelect = styled.select`
  ${buttonLook}
  padding-inline-end: 28px;
  appearance: none;
`;

export function Select(props: SelectHTMLAttributes<HTMLSelectElement>): ReactNode {
  return (
    <WithChevron>
      <NativeSelect data-part="select" {...props} />
    </WithChevron>
  );
}
