import { limits, type Sort } from '@spillwatch/console-core';
import { parseSort } from '@spillwatch/console-core/server';
import { Refusal } from '../Refusal';

export interface PagingInput {
  readonly page: number;
  readonly size: number;
  readonly sort?: string | string[];
}

interface Paging {
  readonly page: number;
  readonly offset: number;
  readonly size: number;
  readonly sort: readonly Sort[];
}

export interface SpringPage<Item> {
  content: Item[];
  number: number;
  size: number;
  numberOfElements: number;
  totalElements: number;
  totalPages: number;
  first: boolean;
  last: boolean;
  empty: boolean;
}

export function readPaging(input: PagingInput, fields: readonly string[], defaultSort: Sort): Paging {
  const sort = [input.sort ?? []]
    .flat()
    .filter((text) => text !== '')
    .map((text) => {
      const parsed = parseSort(text);
      if (parsed && fields.includes(parsed.field)) return parsed;
      throw Refusal.invalid(
        'sort',
        `Cannot sort by "${text}". Write field,asc or field,desc with one of ${fields.join(', ')}.`,
      );
    });
  const size = Math.min(input.size, limits.pageSize);
  return { page: input.page, offset: input.page * size, size, sort: sort.length > 0 ? sort : [defaultSort] };
}

export function toPage<Item>(
  content: readonly Item[],
  total: number,
  { page, size }: Paging,
): SpringPage<Item> {
  const totalPages = Math.ceil(total / size);
  return {
    content: [...content],
    number: page,
    size,
    numberOfElements: content.length,
    totalElements: total,
    totalPages,
    first: page === 0,
    last: page + 1 >= totalPages,
    empty: content.length === 0,
  };
}
