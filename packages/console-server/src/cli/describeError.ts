/** What ended a command, with its causes, in one line. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'ExitPromptError') return 'Cancelled. Nothing was changed.';
  return error.cause ? `${error.message} ${describeError(error.cause)}` : error.message;
}
