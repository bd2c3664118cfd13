import type { Locator } from '@playwright/test';

export const KELLER = 'm.keller@acme.example';

/** What resets and themes do to a page. */
export const HOSTILE_CSS = `
  * { box-sizing: content-box !important; letter-spacing: 3px; line-height: 3; text-transform: uppercase; }
  main { color: lime; font-size: 30px; font-weight: 900; font-style: italic; text-align: center; text-indent: 20px; white-space: pre; }
  button, input, select { padding: 30px !important; background: pink !important; }
  table, td, th { display: block !important; border: 5px solid red; }
  svg { display: none; }`;

/** The size and the text style of everything in a widget. */
export function looksOf(widget: Locator) {
  return widget.evaluate((root) =>
    Array.from(root.querySelectorAll('*'), (element) => {
      const { width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, font, letterSpacing, textTransform } = getComputedStyle(element);
      return [
        element.tagName,
        Math.round(width),
        Math.round(height),
        color,
        backgroundColor,
        font,
        letterSpacing,
        textTransform,
      ].join();
    }),
  );
}
