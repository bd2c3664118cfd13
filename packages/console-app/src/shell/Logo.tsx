import { defaultBrand } from '@spillwatch/console-core';
import { tokens, useBrand } from '@spillwatch/console-widgets';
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
    color: ${tokens.accent};
  }
`;

const Initial = styled.span`
  flex: none;
  inline-size: 1.4em;
  border-radius: ${tokens.controlRadius};
  background: ${tokens.accent};
  color: ${tokens.onAccent};
  line-height: 1.4;
  text-align: center;
`;

function Mark() {
  const { name, logo } = useBrand();
  if (logo) return <img src={logo} alt="" />;
  // Another brand never gets our mark.
  return name === defaultBrand.name ? (
    <Radar size="1.4em" aria-hidden />
  ) : (
    <Initial aria-hidden>{Array.from(name)[0]}</Initial>
  );
}

export function Logo(): ReactNode {
  return (
    <Row>
      <Mark />
      <bdi data-label>{useBrand().name}</bdi>
    </Row>
  );
}
