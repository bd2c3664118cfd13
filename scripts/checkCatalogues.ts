import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flattenMessages, type Messages } from '@spillwatch/console-core';
import { catalogueProblems, missingNounForms, usageProblems, type Flat } from './lib/catalogueProblems';
import { fail, root } from './lib/run.js';

const sources = ['core', 'widgets', 'app'].map((name) => join('packages', `console-${name}`, 'src'));
const namesIn = (folder: string) => readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
const textOf = (file: string) => readFileSync(join(root, file), 'utf8');
const fileOf = (source: string, language: string) => join(source, 'locales', `${language}.json`);

function read(file: string): Flat {
  try {
    return existsSync(join(root, file))
      ? flattenMessages(JSON.parse(textOf(file).replace(/^\ufeff/, '')) as Messages)
      : {};
  } catch (error) {
    return fail(`${file} is not a catalogue: ${(error as Error).message}`);
  }
}

const everything = (language: string): Flat =>
  Object.fromEntries(sources.flatMap((source) => Object.entries(read(fileOf(source, language)))));
const files = sources.flatMap((source) => namesIn(join(source, 'locales')));
const languages = [
  ...new Set(files.filter((name) => name.endsWith('.json')).map((name) => name.slice(0, -'.json'.length))),
];
const code = sources
  .flatMap((source) =>
    namesIn(source)
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .map((name) => textOf(join(source, name))),
  )
  .join('\n');

const problems = languages.flatMap((language) => {
  if (!/^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2}|-\d{3})?$/.test(language))
    return `${language}.json: name it by a language tag, such as fr or pt-BR`;
  return [
    ...sources.flatMap((source) => {
      const file = fileOf(source, language);
      if (!existsSync(join(root, file))) return `${file}: missing file`;
      return catalogueProblems(read(fileOf(source, 'en')), read(file), language).map(
        (problem) => `${file}: ${problem}`,
      );
    }),
    ...missingNounForms(everything('en'), everything(language)).map((problem) => `${language}: ${problem}`),
  ];
});
problems.push(...usageProblems(everything('en'), code).map((problem) => `en: ${problem}`));

if (problems.length > 0) fail(problems.join('\n'));
process.stdout.write(`The catalogues are whole: ${languages.join(', ')}.\n`);
