import type { ImportColumn } from '../types';

/** Returns the number, or what is wrong with the text. */
export function parseNumber(text: string, { min, max }: ImportColumn): number | { problem: string } {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text) && (max === undefined || max >= 1000)) {
    return {
      problem: 'has a comma that may mark decimals or thousands; write it without, or with a decimal point',
    };
  }
  const plain = withoutGrouping(text).replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  if (!Number.isFinite(value)) return { problem: 'is not a number' };
  if (min !== undefined && value < min) return { problem: `is less than ${min}` };
  if (max !== undefined && value > max) return { problem: `is greater than ${max}` };
  return value;
}

/** 1,234.5 and 1.234.567 are grouped; a lone point or comma marks decimals. */
function withoutGrouping(text: string): string {
  const [, mark, moreGroups, decimalMark] =
    /^[+-]?\d{1,3}([,. '])\d{3}((?:\1\d{3})*)(?:([.,])\d+)?$/.exec(text) ?? [];
  if (!mark || mark === decimalMark) return text;
  return moreGroups || decimalMark || /[ ']/.test(mark) ? text.replaceAll(mark, '') : text;
}
