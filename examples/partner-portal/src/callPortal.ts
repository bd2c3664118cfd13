/** Calls the portal's own back end. */
export async function callPortal<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const answer = await fetch(`/api${path}`, { headers: { 'Content-Type': 'application/json' }, ...init });
  if (!answer.ok) throw new Error(`Larkspur could not answer (${answer.status}).`);
  return (await answer.json()) as Answer;
}
