import { tokens } from '@spillwatch/console-widgets';
import { styled } from 'styled-components';

export const Panel = styled.nav`
  box-sizing: border-box;
  display: flex;
  flex-direction: column;
  gap: 2px;
  inline-size: 232px;
  block-size: 100dvh;
  padding: 0 10px 10px;
  overflow: hidden auto;
  border-inline-end: 1px solid light-dark(transparent, ${tokens.line});
  color: rgb(255 255 255 / 76%);

  &[data-minimized] {
    inline-size: 56px;
  }
  /* Still there for screen readers. */
  &[data-minimized] [data-label] {
    position: absolute;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

export const BrandRow = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  block-size: 52px;
  padding-inline: 7px;
  /* The sidebar is dark in any theme. */
  color-scheme: dark;
  color: #fff;
  font-size: 16px;
`;

export const GroupLabel = styled.div`
  padding: 12px 10px 4px;
  font-size: 12px;
  font-weight: 550;
`;

export const Entry = styled.a`
  position: relative;
  box-sizing: border-box;
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  block-size: 32px;
  padding: 0 10px;
  border: 0;
  border-radius: ${tokens.controlRadius};
  background: none;
  color: inherit;
  font: inherit;
  text-decoration: none;
  white-space: nowrap;
  cursor: pointer;

  & > svg {
    flex: none;
  }
  &:dir(rtl) > [data-mirror] {
    scale: -1 1;
  }
  & > [data-count] {
    display: flex;
    margin-inline-start: auto;
  }

  & > [data-count] > * {
    padding-block: 0;
    /* The sidebar is dark in any theme. */
    color-scheme: dark;
    background: ${tokens.accent};
    color: ${tokens.onAccent};
  }

  [data-minimized] & > [data-count] {
    position: absolute;
    inset-block-start: -4px;
    inset-inline-end: -10px;
    scale: 0.8;
  }

  & > [data-chevron] {
    margin-inline-start: auto;
  }
  &[data-nested] {
    padding-inline-start: 36px;
  }
  &[data-last] {
    margin-block-start: auto;
  }
  &:hover,
  &[aria-current] {
    background: rgb(255 255 255 / 10%);
    color: #fff;
  }
  &:focus-visible {
    outline: 2px solid #fff;
    outline-offset: -2px;
  }
`;
