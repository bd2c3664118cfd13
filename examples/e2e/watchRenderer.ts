import type { Page } from '@playwright/test';

/** Finds out which React renders the widgets, through the hook that it offers to developer tools. A page can have several. */
export async function watchRenderer(page: Page) {
  await page.addInitScript(`{
    const seen = [];
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      renderers: new Map(),
      inject: ({ version, bundleType }) => seen.push({ version, isDevelopment: bundleType === 1 }),
      onCommitFiberRoot(id, { containerInfo }) {
        if (containerInfo.querySelector('[data-part="root"]')) window.widgetRenderer = seen[id - 1];
      },
      onCommitFiberUnmount() {},
    };
  }`);
  return () => page.evaluate('window.widgetRenderer');
}
