import { tokens } from '@spillwatch/console-widgets';
import { styled } from 'styled-components';

export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px;
`;

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 16px;
`;

export const Panel = styled(Stack)`
  padding: 16px;
  border: 1px solid ${tokens.line};
  border-radius: ${tokens.cardRadius};
  background: ${tokens.surface};
`;
