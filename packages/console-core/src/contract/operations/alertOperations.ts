import * as z from 'zod/mini';
import * as endpoints from '../alertEndpoints';
import { alertTypes } from '../alertTypes';
import { byId, operation, pageOf } from '../operation';
import { count, extension, pageInput } from '../schemas';
import { deletion, givenId, oneOf, optionalId, selectionInput, text, truth } from './inputs';

const type = oneOf('type', alertTypes);
const status = oneOf('status', ['NEW', 'SENT', 'ERROR']);

const common = {
  ...byId,
  createdAt: z.iso.datetime(),
  keyword: z.string(),
  type,
  errorMessage: z.nullable(z.string()),
  accountLogin: extension(z.string(), 'The login of the account that gets the alerts.'),
};

const alert = z.object({
  ...common,
  status,
  body: z.string().check(z.describe('What was found, as JSON. A summary holds `more`, a count.')),
  jobId: extension(z.string(), 'The job that raised it.'),
});

const job = z.object({
  ...common,
  accountId: z.string(),
  assetId: extension(z.nullable(z.string()), 'The asset that it is derived from.'),
  alertCount: count,
  status: z.enum(['OK', 'ERROR']),
  active: z.boolean(),
});

const filter = {
  assetId: optionalId('assetId'),
  jobId: optionalId('jobId'),
  type: z.optional(z.nullable(type)),
};

export const alertOperations = {
  listAlerts: operation({
    endpoint: endpoints.listAlerts,
    summary: "List the caller's alerts, or for an admin the company's",
    input: z.object({ ...filter, status: z.optional(status), ...pageInput }),
    output: pageOf(alert),
  }),
  getAlert: operation({
    endpoint: endpoints.getAlert,
    summary: 'Get one alert',
    input: z.object(byId),
    output: alert,
  }),
  setAlertStatus: operation({
    endpoint: endpoints.setAlertStatus,
    summary: 'Mark alerts as new or as sent. Neither sends a message',
    input: z.object({ ...filter, ...selectionInput, status: oneOf('status', ['NEW', 'SENT']) }),
    output: z.never(),
    noContent: 'They are marked.',
  }),
  listAlertJobs: operation({
    endpoint: endpoints.listAlertJobs,
    summary: "List the caller's alert jobs, or for an admin the company's",
    input: z.object({ assetId: optionalId('assetId'), ...pageInput }),
    output: pageOf(job),
  }),
  getAlertJob: operation({
    endpoint: endpoints.getAlertJob,
    summary: 'Get one alert job',
    input: z.object(byId),
    output: job,
  }),
  createAlertJob: operation({
    endpoint: endpoints.createAlertJob,
    summary: 'Create an alert job',
    input: z.object({
      keyword: text('keyword'),
      type,
      accountId: optionalId('accountId'),
      active: truth('active', true),
    }),
    output: job,
  }),
  updateAlertJob: operation({
    endpoint: endpoints.updateAlertJob,
    summary: 'Pause or resume an alert job. Its account, type and keyword stay',
    input: z.object({ id: givenId('id'), active: truth('active', true) }),
    output: job,
  }),
  deleteAlertJob: deletion(endpoints.deleteAlertJob, 'Delete an alert job, with its alerts'),
  createAlertJobs: operation({
    endpoint: endpoints.createAlertJobs,
    summary: 'Create alert jobs from the selected results of a search',
    input: z.object({
      createTypes: z.array(oneOf('createTypes', alertTypes), 'createTypes should be a list'),
      extractType: oneOf('extractType', ['MAIL', 'DOMAIN', 'MATCH']),
      source: z.string('source is required'),
      query: text('query'),
      searchId: extension(optionalId('searchId'), 'The live search that the rows are from.'),
      ...selectionInput,
    }),
    output: z.array(job),
  }),
};
