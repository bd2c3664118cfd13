import type { Endpoint } from '../contract/endpoint';
import type { Page, PageInput } from '../contract/page';
import type { CallOptions, Client } from './createClient';

const LOOKUP_SIZE = 100;

/** Walks through every page of a list. */
export async function listAll<Input extends PageInput, Item>(
  client: Client,
  endpoint: Endpoint<Input, Page<Item>>,
  input: NoInfer<Input>,
  options?: CallOptions,
): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 0; ; page++) {
    const { content, totalElements } = await client.call(
      endpoint,
      { size: LOOKUP_SIZE, ...input, page },
      options,
    );
    items.push(...content);
    if (content.length === 0 || items.length >= totalElements) return items;
  }
}
