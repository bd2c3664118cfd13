import * as z from 'zod/mini';
import type { Endpoint } from './endpoint';
import { pageShape } from './schemas';

/** An endpoint with its schemas. They live apart from the endpoints so that no browser loads them. */
export interface Operation<Input = unknown, Output = unknown> {
  /** Where it is served, and to whom. */
  readonly endpoint: Omit<Endpoint, 'read'>;
  /** One line for the OpenAPI document. */
  readonly summary: string;
  /** The specification does not have this call. */
  readonly extension?: boolean;
  /** Its errors have the form of RFC 6749. */
  readonly oauth?: boolean;
  /** Path, query and body parameters together. */
  readonly input: z.ZodMiniType<Input>;
  /** The body of a success. */
  readonly output: z.ZodMiniType<Output>;
  /** What a 204 means. A handler gives one by returning null. */
  readonly noContent?: string;
}

export const operation = <Input, Output>(value: Operation<Input, Output>): Operation<Input, Output> => value;

export const byId = { id: z.string() };

export function pageOf<Item>(
  item: z.ZodMiniType<Item>,
): z.ZodMiniObject<typeof pageShape & { content: z.ZodMiniArray<z.ZodMiniType<Item>> }> {
  return z.object({ content: z.array(item), ...pageShape });
}
