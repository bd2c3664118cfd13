import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { listenForWebhooks } from '../../../../../../testing/receivers';

export { newCertificate, smtpError, startMailbox } from '../../../../../../testing/receivers';

/** A TLS server on loopback, until the end of the test. */
export async function startEndpoint(...given: Parameters<typeof listenForWebhooks>) {
  const endpoint = await listenForWebhooks(...given);
  onTestFinished(endpoint.close);
  return endpoint;
}

/** Makes the commands that this test starts trust a certificate, as an operator does for a private CA. */
export function trust({ cert }: { cert: string }, folder: string) {
  writeFileSync(join(folder, 'ca.pem'), cert);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', join(folder, 'ca.pem'));
  onTestFinished(() => void vi.unstubAllEnvs());
}
