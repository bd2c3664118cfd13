import { expect, test } from 'vitest';
import { countSelected, emptySelection, isSelected, toggleAll, toggleRow } from './selection';

test('single rows are included', () => {
  const selection = ['a', 'b', 'a'].reduce(toggleRow, emptySelection);
  expect(selection).toEqual({ strategy: 'INCLUDE', ids: ['b'] });
  expect([isSelected(selection, 'a'), isSelected(selection, 'b'), countSelected(selection, 50)]).toEqual([
    false,
    true,
    1,
  ]);
});

test('select-all turns the list into exclusions, and back', () => {
  const selection = toggleRow(toggleAll(toggleRow(emptySelection, 'a'), 50), 'b');
  expect(selection).toEqual({ strategy: 'EXCLUDE', ids: ['b'] });
  expect([isSelected(selection, 'a'), isSelected(selection, 'b'), countSelected(selection, 50)]).toEqual([
    true,
    false,
    49,
  ]);
  expect(toggleAll(selection, 50)).toEqual(emptySelection);
});

test('select-all always changes what is chosen', () => {
  expect(toggleAll({ strategy: 'INCLUDE', ids: ['a'] }, 1)).toEqual(emptySelection);
  expect(toggleAll({ strategy: 'EXCLUDE', ids: ['a'] }, 1)).toEqual({ strategy: 'EXCLUDE', ids: [] });
});
