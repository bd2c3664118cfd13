import { styled } from 'styled-components';

/** Each is dark enough for the sidebar's dimmed text to keep a contrast of 4.5. */
export const sidebarColors = {
  black: 'light-dark(#11161d, #090c10)',
  blue: '#16306b',
  azure: '#0a4658',
  green: '#14472f',
  orange: '#6e3206',
  red: '#711c1c',
  purple: '#43267a',
};

export type SidebarColor = keyof typeof sidebarColors;

export const SIDEBAR_COLORS = Object.keys(sidebarColors) as [SidebarColor, ...SidebarColor[]];

export const Panel = styled.nav`
  --logo: #4cc4c9;
  box-sizing: border-box;
  display: flex;
  flex-direction: column;
  gap: 2px;
  inline-size: 232px;
  block-size: 100dvh;
  padding: 0 10px 10px;
  overflow: hidden auto;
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
  color: #fff;
  font-size: 16px;
`;

export const GroupLabel = styled.div`
  padding: 8px 10px 4px;
  font-size: 12px;
  font-weight: 550;
`;

export const Entry = styled.a`
  box-sizing: border-box;
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  block-size: 32px;
  padding: 0 10px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  text-decoration: none;
  white-space: nowrap;
  cursor: pointer;

  & > svg {
    flex: none;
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
