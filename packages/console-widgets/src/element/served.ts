// The entry point of /embed/element.js, which carries its own React.

import { defineConsoleElement as define, type ConsoleElementOptions } from './defineConsoleElement';

const baseUrl = import.meta.url.replace(/\/embed\/.*/s, '');

export function defineConsoleElement(tag: string, options?: ConsoleElementOptions): void {
  define(tag, { baseUrl, ...options });
}

defineConsoleElement('spillwatch-console');
