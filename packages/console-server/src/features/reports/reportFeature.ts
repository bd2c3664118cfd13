import type { Feature, Services } from '../../http/Feature';
import { reportHandlers } from './reportHandlers';
import { reportJob } from './reportJob';
import { templateHandlers } from './templateHandlers';
import { sweepTemplates } from './templates';

const SWEEP_EVERY = 60_000;

type Id = keyof ReturnType<typeof reportHandlers> | keyof ReturnType<typeof templateHandlers>;

export function reportFeature(services: Services): Feature<Id> {
  const { installation, jobs, log } = services;
  let timer: NodeJS.Timeout | undefined;
  let sweeping = Promise.resolve();
  function sweep(): void {
    sweeping = sweeping.then(() => sweepTemplates(installation.db)).catch(log);
  }

  return {
    handlers: {
      ...reportHandlers(services, jobs.define(reportJob(services))),
      ...templateHandlers(services),
    },
    start() {
      timer = setInterval(sweep, SWEEP_EVERY).unref();
      sweep();
    },
    async stop() {
      clearInterval(timer);
      await sweeping;
    },
  };
}
