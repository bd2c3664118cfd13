import { tokens } from '@spillwatch/console-widgets';
import { styled } from 'styled-components';

/** The layout of the pages that have no shell. */
export const CenteredPage = styled.main`
  box-sizing: border-box;
  display: grid;
  grid-template-columns: minmax(0, 380px);
  place-content: center;
  gap: 24px;
  min-block-size: 100dvh;
  padding: 16px 16px 12vh;
  background: ${tokens.canvas};
`;
