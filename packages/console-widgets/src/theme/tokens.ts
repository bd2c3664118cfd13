const variable = (name: string, fallback: string) => `var(--sw-${name}, ${fallback})`;
const color = (name: string, light: string, dark: string) => variable(name, `light-dark(${light}, ${dark})`);

/** The design tokens, as CSS values. Each reads a `--sw-*` variable, which a host's CSS can set on any ancestor. */
export const tokens = {
  canvas: color('canvas', '#f6f7f9', '#0d1117'),
  surface: color('surface', '#ffffff', '#151b23'),
  sunken: color('sunken', '#f1f3f6', '#1c232d'),
  line: color('line', '#e3e6eb', '#29313c'),
  inputBorder: color('input-border', '#8a93a1', '#6b7684'),
  text: color('text', '#151a23', '#e8ecf1'),
  muted: color('muted', '#5a6473', '#9aa5b4'),
  highlight: color('highlight', '#fff0b3', '#4d4113'),
  accent: color('accent', '#0b6e75', '#4cc4c9'),
  onAccent: color('on-accent', '#ffffff', '#06282b'),
  accentSoft: color('accent-soft', '#e6f3f3', '#123237'),
  high: color('high', '#b42318', '#ff9a8f'),
  highSoft: color('high-soft', '#fdecea', '#3d1a18'),
  medium: color('medium', '#8f4e00', '#f3bd6b'),
  mediumSoft: color('medium-soft', '#fdf1dc', '#382910'),
  low: color('low', '#1d5fbf', '#8fbaff'),
  lowSoft: color('low-soft', '#e7f0fd', '#15284a'),
  success: color('success', '#146c43', '#6fd39c'),
  successSoft: color('success-soft', '#e5f5ec', '#11301f'),
  controlRadius: variable('control-radius', '6px'),
  cardRadius: variable('card-radius', '10px'),
  monospace: variable('monospace', 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace'),
  shadow: variable('shadow', '0 8px 24px rgb(0 0 0 / 16%)'),
  layer: variable('layer', '1000'),
} as const;
