import { expect, test } from 'vitest';
import { maskCardNumbers } from './maskCardNumbers';

test.each([
  ['4111111111111111|12|28', '411111XXXXXX1111|12|28'],
  ['cc4111-1111-1111-1111.', 'cc411111XXXXXX1111.'],
  ['4111\u00a01111\u00a01111\u00a01111 123', '411111XXXXXX1111 123'],
  ['2026 4111 1111 1111 1111 5555 5555 5555 4444', '2026 411111XXXXXX1111 555555XXXXXX4444'],
  ['1.4111111111111111, 3782 822463 10005', '1.411111XXXXXX1111, 378282XXXXX0005'],
  ['2223003122003222 4222222222222', '222300XXXXXX3222 422222XXX2222'],
])('%j is masked', (text, masked) => {
  expect(maskCardNumbers(text)).toBe(masked);
});

test.each([
  '4111111111111112',
  '0.4111111111111111',
  '94111111111111111111111',
  '20260302143006',
  '1772461800004',
  'ab4111111111111111cdef0123456789',
])('%j is left alone', (text) => {
  expect(maskCardNumbers(text)).toBe(text);
});
