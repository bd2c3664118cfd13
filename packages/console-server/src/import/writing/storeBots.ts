import { botRecordSource, botSource } from '@spillwatch/console-core';
import { term } from '@spillwatch/console-core/server';
import type { IncomingRecord, WriteResult } from '../../search/engine';
import { operatorAccess } from '../../search/SearchIndex';
import type { WriteContext } from '../Importer';
import { isEmail } from '../reading/columns/shapeOf';
import { risk } from '../risk';
import { givenValues, hostOf, itemsOf, joined, textOf } from '../values';
import { BotRegister, REPEATED_FIELDS, repeatedValues, type Bot } from './BotRegister';

const NEW_BOT = { numberOfRecords: 0, cvssScore: risk.high };

export async function storeBots(
  records: readonly IncomingRecord[],
  context: WriteContext,
): Promise<WriteResult> {
  const register = await BotRegister.load(records, context);
  for (const { values } of records) {
    const bot = register.resolve({ values, defaults: NEW_BOT });
    bot.values = { ...bot.values, ...givenValues(values) };
  }
  return register.save();
}

/** Each record finds or creates its bot. It fills the bot's gaps, but never overrules it. */
export async function storeBotRecords(
  records: readonly IncomingRecord[],
  context: WriteContext,
): Promise<WriteResult> {
  const { index } = context.installation;
  const register = await BotRegister.load(records, context);
  const hosts = new Map<Bot, Set<string>>();
  const placed = records.map((record) => {
    const { values } = record;
    const ofBot = Object.fromEntries(
      REPEATED_FIELDS.map(([own, repeated]) => [own, values[repeated] ?? null]),
    );
    const bot = register.resolve({ values: ofBot, defaults: NEW_BOT });
    bot.values = { ...bot.values, ...givenValues(ofBot), ...givenValues(bot.values) };

    if (!hosts.has(bot)) hosts.set(bot, new Set(itemsOf(bot.values.hosts)));
    const address = isEmail(textOf(values.name) ?? '') ? values.name : null;
    for (const host of [hostOf(values.url), hostOf(address)]) if (host) hosts.get(bot)?.add(host);
    return { record, bot };
  });
  await register.save();

  const completed = placed.map(({ record, bot }) => ({
    ...record,
    values: { ...record.values, ...repeatedValues(bot.values), botId: bot.id },
  }));
  const written = await index.write(botRecordSource, completed, context.now);

  const figures = [];
  for (const [{ id }, found] of hosts) {
    const { count } = await index.summarize(botRecordSource, term('botId', id), {}, operatorAccess);
    figures.push({ id, values: { numberOfRecords: count, hosts: joined([...found].sort()) } });
  }
  await index.update(botSource, figures);
  return written;
}
