import type { Tone } from '@spillwatch/console-widgets';

export const tones: readonly Tone[] = ['neutral', 'low', 'medium', 'high', 'success'];

export const countBackgrounds = (elements: readonly Element[]): number =>
  new Set(elements.map((element) => getComputedStyle(element).backgroundColor)).size;
