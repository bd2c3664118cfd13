import type { ExportSettings } from '@spillwatch/console-core';
import { csv } from './csv';
import { docx } from './docx';
import { json } from './json';
import type { Format } from './Table';
import { xml } from './xml';

export const formats: Readonly<Record<ExportSettings['type'], Format>> = {
  CSV: csv,
  JSON: json,
  XML: xml,
  DOCX: docx,
};
