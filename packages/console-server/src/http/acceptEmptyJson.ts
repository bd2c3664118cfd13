import type { FastifyInstance } from 'fastify';

/** Many clients name JSON as the type of every call, also of a DELETE that has no body. */
export function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' && request.method === 'DELETE' ? done(null, undefined) : parse(request, body, done),
  );
}
