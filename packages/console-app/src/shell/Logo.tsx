import { useBrand } from '@spillwatch/console-widgets';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.span`
  display: flex;
  align-items: center;
  gap: 10px;
  min-inline-size: 0;
  font-weight: 650;

  & > img {
    inline-size: 1.4em;
    block-size: 1.4em;
    object-fit: contain;
  }
  & > svg {
    flex: none;
    color: var(--logo);
  }
`;

/** Our own mark takes its colour from `--logo`. */
export function Logo(): ReactNode {
  const { name, logo } = useBrand();
  return (
    <Row>
      {logo ? <img src={logo} alt="" /> : <Radar size="1.4em" aria-hidden />}
      <bdi data-label>{name}</bdi>
    </Row>
  );
}
