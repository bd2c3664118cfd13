import type { Page } from 'playwright';

declare global {
  interface Window {
    /** When the awaited rows were painted, and when the click before that came, in ms since the navigation. */
    rowsPainted: Promise<{ paintedAt: number; clickedAt: number }>;
  }
}

/** Runs in the page. It waits until the table's rows begin with these logins, and then for the end of that frame. */
export function watchRows(logins: readonly string[]): void {
  let clickedAt = NaN;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), { capture: true, once: true });

  window.rowsPainted = new Promise((resolve, reject) => {
    const deadline = setTimeout(() => reject(new Error(`${logins[0]} was not shown.`)), 30_000);
    function check() {
      const rows = document.querySelector('tbody')?.rows;
      if (!logins.every((login, index) => rows?.[index]?.textContent.includes(login))) {
        requestAnimationFrame(check);
        return;
      }
      clearTimeout(deadline);
      // A task that is posted within a frame runs once its style, layout and paint are done.
      void scheduler.postTask(() => resolve({ paintedAt: performance.now(), clickedAt }), {
        priority: 'user-blocking',
      });
    }
    requestAnimationFrame(check);
  });
}

export const rowsPainted = (page: Page): Window['rowsPainted'] => page.evaluate(() => window.rowsPainted);
