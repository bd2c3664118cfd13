import { externalSource, type QueryNode } from '@spillwatch/console-core';
import { fieldNamed, isOrdered } from '@spillwatch/console-core/server';
import type { Values } from '../../search/engine';
import { createHitFinder } from '../../search/highlight/createHitFinder';

type Test = (document: Values) => Promise<boolean>;

/** Whether an external document still matches a query when terms without a field look only at its description. */
export function createValidator(node: QueryNode, negated = false): Test {
  if (node.type === 'all') return async () => true;
  if (node.type === 'not') {
    const test = createValidator(node.child, !negated);
    return async (document) => !(await test(document));
  }
  if ('children' in node) {
    const tests = node.children.map((child) => createValidator(child, negated));
    const decisive = node.type === 'or';
    return async (document) => {
      for (const test of tests) if ((await test(document)) === decisive) return decisive;
      return !decisive;
    };
  }

  const name = node.field ?? 'description';
  const field = fieldNamed(externalSource.fields, name);
  // Times are the engine's business, so such a clause never costs a document.
  if (!field || isOrdered(field.kind)) return async () => !negated;
  const findHits = createHitFinder({ [name]: field }, [node]);
  return async (document) => !(await findHits(name, String(document[name] ?? '')).next()).done;
}
