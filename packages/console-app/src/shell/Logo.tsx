import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useEnvironment } from '../environment';

const Row = styled.span`
  display: flex;
  align-items: center;
  gap: 10px;
  min-inline-size: 0;
  font-weight: 650;

  & > svg {
    flex: none;
    color: var(--logo);
  }
`;

/** The mark takes its colour from `--logo`. */
export function Logo(): ReactNode {
  return (
    <Row>
      <Radar size="1.4em" aria-hidden />
      <span data-label>{useEnvironment().brand.name}</span>
    </Row>
  );
}
