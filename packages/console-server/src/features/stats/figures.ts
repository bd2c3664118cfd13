import { accountSource, leakSource, printQuery, riskLevels } from '@spillwatch/console-core';
import type { FigureSearch, RiskLevel, Source, StatName } from '@spillwatch/console-core';
import { riskLevelOfTags } from '@spillwatch/console-core/internal';
import { WATCHED } from '../../search/watchedTerm';
import type { Company } from '../companies/companies';
import { isOpenTo } from '../watched/watchedQuery';
import { countedSources, noRisks, totalOf, type Exposure, type Risks } from './Exposure';
import { sum } from './scores';

/** A record without a score is low. */
const BANDS: Readonly<Record<RiskLevel, string>> = {
  high: 'cvssScore:{7 TO *]',
  med: 'cvssScore:{3 TO 7]',
  low: 'NOT cvssScore:{3 TO *]',
};

const searchOf = ({ code }: Source, ...more: string[]): FigureSearch => ({
  source: code,
  query: [printQuery(WATCHED), ...more].join(' AND '),
});

type Figures = Partial<Record<StatName, number>> & { searches: Record<string, FigureSearch> };

export function figuresOf({ sources, leaks, distinctWebsites }: Exposure, company: Company): Figures {
  const figures: Figures = { searches: {} };
  for (const { source, figure } of countedSources) {
    const tally = sources[source.code];
    if (!tally) continue;
    figures[figure] = totalOf(tally.risks);
    figures.searches[figure] = searchOf(source);
  }
  if (!isOpenTo(company, leakSource)) return figures;

  const sizes = leaks.flatMap(({ size }) => size ?? []);
  return {
    ...figures,
    leaks: leaks.length,
    leaksSize: sizes.length === 0 && leaks.length > 0 ? undefined : sum(sizes),
    leakRecords: sum(leaks.map(({ records }) => records)),
    leakWebsites: sources[accountSource.code] && distinctWebsites,
    searches: {
      ...figures.searches,
      leaks: { source: leakSource.code, query: '', params: { watched: 'true' } },
    },
  };
}

interface RiskRow extends Risks {
  source: string;
  leaks: (Risks & { id: string; name: string })[];
  searches: Record<string, FigureSearch>;
}

function rowOfLeaks({ leaks }: Exposure): RiskRow {
  const row: RiskRow = { source: 'LEAK_DISTINCT', ...noRisks(), leaks: [], searches: {} };
  for (const { id, name, tags } of leaks.toSorted((a, b) => b.date.localeCompare(a.date))) {
    const level = riskLevelOfTags(tags);
    row[level]++;
    row.leaks.push({ id, name, ...noRisks(), [level]: 1 });
  }
  return row;
}

export function riskRowsOf(exposure: Exposure, company: Company): RiskRow[] {
  const rows = countedSources.flatMap(({ source }): RiskRow[] => {
    const tally = exposure.sources[source.code];
    if (!tally) return [];
    const leaks = Object.entries(tally.byLeak).map(([id, risks]) => ({
      id,
      name: exposure.leakNames[id] ?? '',
      ...risks,
    }));
    const searches =
      'cvssScore' in source.fields
        ? Object.fromEntries(riskLevels.map((level) => [level, searchOf(source, BANDS[level])]))
        : { low: searchOf(source) };
    return [{ source: source.code, ...tally.risks, leaks, searches }];
  });
  return isOpenTo(company, leakSource) ? rows.toSpliced(1, 0, rowOfLeaks(exposure)) : rows;
}
