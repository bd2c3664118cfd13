import { hash } from 'node:crypto';
import type { LeakFacts } from '../import/createAccountWriter';
import type { Values } from '../search/engine';
import { acmeStaff, globexStaff, inventPassword, inventStranger, KELLER, type Person } from './cast';
import { createRandom, type Random } from './random';
import { demoLeaks, type DemoLeak } from './story';

const DAY = 86_400_000;

/** One file of an invented leak, as if an operator had imported it at `time`. */
export interface DemoFile {
  readonly name: string;
  readonly time: Date;
  readonly leak: LeakFacts;
  readonly rows: readonly Values[];
}

function accountsOf(person: Person, { holds, websites }: DemoLeak, random: Random): Values[] {
  const { login } = person;
  const plain = person === KELLER || random.below(3) > 0 ? person.password : inventPassword(random);
  const password = holds === 'logins' ? null : holds === 'hashes' ? hash('sha1', plain) : plain;
  const outside = { login, password, website: random.pick(websites) };

  const employer = /@((?:acme|globex)\.example)$/.exec(login)?.[1];
  if (holds !== 'stealer logs' || !employer) return [outside];
  const services = person === KELLER ? ['mail', 'vpn'] : [random.pick(['sso', 'mail'])];
  return [
    outside,
    ...services.map((service) => ({ login, password, website: `${service}.${employer}`, cvssScore: 9.5 })),
  ];
}

/** Every file of the demo, oldest first. The same day always gives the same files. */
export function demoFiles(today: Date): DemoFile[] {
  const midnight = Math.floor(today.getTime() / DAY) * DAY;
  const dateOf = (daysAgo: number) => new Date(midnight - daysAgo * DAY).toISOString().slice(0, 10);
  const [acme, globex] = [acmeStaff(), globexStaff()];

  const files = demoLeaks.flatMap((leak) => {
    const random = createRandom(leak.name);
    const several = (count: number, one: () => Person) => Array.from({ length: count }, one);
    return leak.daysAgo.map((daysAgo, part): DemoFile => {
      const people = [
        ...several(leak.strangers, () => inventStranger(random)),
        ...several(leak.globex, () => random.pick(globex)),
        ...several(leak.acme, () => random.pick(acme)),
        ...(leak.keller && part === leak.daysAgo.length - 1 ? [KELLER] : []),
      ];
      return {
        name: `part-${part + 1}.jsonl`,
        // Today's file is dated midnight, which is never in the future.
        time: new Date(midnight - daysAgo * DAY + (daysAgo > 0 ? random.below(DAY) : 0)),
        leak: {
          name: leak.name,
          description: `${leak.description} (Invented for the demo.)`,
          publishDate: dateOf(leak.daysAgo[0] + 4),
          discoverDate: dateOf(leak.daysAgo[0] + 1),
        },
        rows: people.flatMap((person) => accountsOf(person, leak, random)),
      };
    });
  });
  return files.sort((a, b) => a.time.getTime() - b.time.getTime());
}
