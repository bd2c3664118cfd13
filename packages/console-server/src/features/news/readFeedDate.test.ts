import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText } from '../../testing/anyText';
import { propertyRuns } from '../../testing/seeds';
import { readFeedDate } from './readFeedDate';

const HOURS_AHEAD = { '': 0, Z: 0, GMT: 0, EST: -5, PDT: -7, CEST: 2, JST: 9, '+05:30': 5.5, '-0800': -8 };

test('a time is read back from the spellings of RSS and Atom', () => {
  const property = fc.property(
    fc.nat(4e9),
    fc.constantFrom(...Object.entries(HOURS_AHEAD)),
    (seconds, [zone, hours]) => {
      const [time, local] = [new Date(seconds * 1000), new Date((seconds + hours * 3600) * 1000)];
      const spellings = [local.toUTCString().replace('GMT', zone)];
      if (!/[A-Y]/.test(zone)) spellings.push(local.toISOString().replace('Z', zone));
      for (const spelling of spellings) expect(readFeedDate(spelling)).toBe(time.toISOString());
    },
  );
  fc.assert(property, propertyRuns(300));
});

test('any other text gives a valid time or none', () => {
  const property = fc.property(fc.oneof(anyText, fc.stringMatching(/^[\d:TZ +.-]{0,30}$/)), (text) => {
    const read = readFeedDate(text);
    expect(read && new Date(read).toISOString()).toBe(read);
  });
  fc.assert(property, propertyRuns(300));
});
