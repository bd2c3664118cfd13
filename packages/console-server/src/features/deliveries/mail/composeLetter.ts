import type { Brand } from '@spillwatch/console-core';
import type { Translator } from '../../../i18n/createTranslator';
import type { OutgoingAlert } from '../../alerts/outgoingAlerts';
import { alertJobsLink, alertLink, alertsLink } from '../links';
import { inertText } from './inertText';
import type { Letter, LetterRow, LetterSection } from './Letter';

const MAX_ROWS = 36;
const MAX_SECTIONS = 12;
const SOURCES_IN_SUBJECT = 3;

interface Reader {
  readonly translator: Translator;
  readonly brand: Brand;
  readonly linkBase: string;
  readonly timeZone: string;
}

type Job = [OutgoingAlert, ...OutgoingAlert[]];

const isSummary = ({ body }: OutgoingAlert) => typeof body.more === 'number';

function groupByJob(alerts: readonly OutgoingAlert[]): Job[] {
  const jobs = new Map<string, Job>();
  for (const alert of alerts) {
    const job = jobs.get(alert.jobId);
    if (job) job.push(alert);
    else jobs.set(alert.jobId, [alert]);
  }
  return [...jobs.values()];
}

/** The most rows that each job can have within the limit, so that a noisy job does not hide a quiet one. */
function rowsForEach(jobs: readonly Job[]): number {
  const total = (each: number) => jobs.reduce((sum, job) => sum + Math.min(job.length, each), 0);
  let each = MAX_ROWS;
  while (total(each) > MAX_ROWS) each -= 1;
  return each;
}

function toRow({ id, type, body }: OutgoingAlert, { translator: { t }, linkBase }: Reader): LetterRow {
  const link = { label: t('mail.view'), href: alertLink(linkBase, id) };
  if (typeof body.more === 'number')
    return { title: t('mail.summary', { count: body.more }), details: [], isNote: true, link };
  const [title, ...details] = Object.entries(body)
    .filter(([field]) => !/^id$|Id$/.test(field))
    .map(([, value]) => inertText(String(value ?? '')))
    .filter((text) => text !== '');
  // Without its number, a card would be named by its leak.
  if (type === 'CREDIT_CARD')
    return { title: t('mail.card'), details: title ? [title, ...details] : [], isNote: true, link };
  return { title: title ?? t('mail.untitled'), details, isNote: title === undefined, link };
}

function toSection(job: Job, rowCount: number, reader: Reader): LetterSection {
  const { t } = reader.translator;
  const [{ type, keyword, jobId }] = job;
  // A summary stands for far more than any other row, so it is the last to be left out.
  const summaries = job.filter(isSummary).slice(0, rowCount);
  const shown = [
    ...job.filter((alert) => !isSummary(alert)).slice(0, rowCount - summaries.length),
    ...summaries,
  ];
  const count = job.length - shown.length;
  return {
    source: t(`sourceNames.${type}`),
    keyword: inertText(keyword),
    count: t('mail.count', { count: job.length }),
    rows: shown.map((alert) => toRow(alert, reader)),
    more: count > 0 ? { label: t('mail.more', { count }), href: alertsLink(reader.linkBase, jobId) } : null,
  };
}

function periodOf(alerts: readonly OutgoingAlert[], { translator, timeZone }: Reader): string {
  const date = { year: 'numeric', month: 'long', day: 'numeric' } as const;
  const time = { hour: 'numeric', minute: '2-digit', timeZone, timeZoneName: 'short' } as const;
  const times = alerts.map(({ createdAt }) => Date.parse(createdAt)).sort((a, b) => a - b);
  const period = new Intl.DateTimeFormat(translator.locale, { ...date, ...time }).formatRange(
    times[0] ?? 0,
    times.at(-1) ?? 0,
  );
  // Many fonts draw the narrow space before "AM" with no width.
  return period.replaceAll('\u202f', '\u00a0');
}

/** A digest of alerts or, where there are none, the test message. */
export function composeLetter(alerts: readonly OutgoingAlert[], reader: Reader): Letter {
  const {
    translator: { t },
    brand: { name: brand, supportUrl },
    linkBase,
  } = reader;
  const support = supportUrl ? [{ label: t('mail.support'), href: supportUrl }] : [];
  const frame = { brandName: brand, action: { label: t('mail.open'), href: alertsLink(linkBase) } };
  if (alerts.length === 0) {
    const words = {
      subject: t('mail.test.subject', { brand }),
      heading: t('mail.test.heading'),
      lead: t('mail.test.lead', { brand }),
    };
    return {
      ...frame,
      ...words,
      sections: [],
      rest: null,
      notes: [t('mail.test.reason')],
      footerLinks: support,
    };
  }

  const jobs = groupByJob(alerts);
  const listed = jobs.slice(0, MAX_SECTIONS);
  const unlisted = jobs.slice(MAX_SECTIONS).flat().length;
  const heading = t('mail.heading', { count: alerts.length });
  const names = [...new Set(alerts.map(({ type }) => type))].map((type) => t(`sourceNames.${type}`));
  const sources = [
    ...names.slice(0, SOURCES_IN_SUBJECT),
    ...(names.length > SOURCES_IN_SUBJECT ? ['…'] : []),
  ];
  return {
    ...frame,
    subject: t('mail.subject', { brand, heading, sources: sources.join(t('mail.separator')) }),
    heading,
    lead: periodOf(alerts, reader),
    sections: listed.map((job) => toSection(job, rowsForEach(listed), reader)),
    rest: unlisted > 0 ? t('mail.rest', { count: unlisted }) : null,
    notes: [t('mail.inert'), t('mail.reason', { brand })],
    footerLinks: [{ label: t('mail.manage'), href: alertJobsLink(linkBase) }, ...support],
  };
}
