import { ConsoleError, defineSource } from '@spillwatch/console-core';

async function ask(path: string, signal?: AbortSignal): Promise<unknown> {
  const answer = await fetch(`/api/lures${path}`, { signal });
  if (answer.status === 404) throw new ConsoleError('notFound');
  if (!answer.ok) throw new Error(`The mail desk could not answer (${answer.status}).`);
  return answer.json();
}

export const lureSource = defineSource({
  name: 'lure',
  fields: {
    subject: { kind: 'text', required: true, default: true },
    sender: { kind: 'text', default: true },
    body: { kind: 'text', long: true },
    status: { kind: 'keyword', required: true },
  },
  search: {
    screen: '/lures',
    listsAll: true,
    params: { status: { options: ['open'], clause: (text) => ({ type: 'term', field: 'status', text }) } },
    fetch({ query, page = 0, size = 10, sort = [] }, { signal }) {
      const asked = new URLSearchParams({ query, page: `${page}`, size: `${size}`, sort: sort.join() });
      return ask(`?${asked}`, signal);
    },
  },
  detail: {
    screen: '/lures/{id}',
    fetch: ({ id }, { signal }) => ask(`/${encodeURIComponent(id)}`, signal),
  },
});
