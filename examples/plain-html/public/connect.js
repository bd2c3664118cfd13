/** @import { ConsoleElement } from '@spillwatch/console-widgets/element' */

/**
 * Signs a console in. That works before the element is defined, too.
 * @param {string} selector
 * @param {string} user
 * @returns {ConsoleElement}
 */
export function connect(selector, user) {
  const element = /** @type {ConsoleElement | null} */ (document.querySelector(selector));
  if (!element) throw new Error(`The page has no ${selector}.`);

  element.getToken = async () => {
    const answer = await fetch(`/token/${user}`, { method: 'POST' });
    if (!answer.ok) throw new Error(`The site gave no token (${answer.status}).`);
    return answer.text();
  };
  return element;
}
