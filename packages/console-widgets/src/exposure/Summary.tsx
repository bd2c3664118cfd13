import { destinationOfKept, type AddressExposure } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../i18n/useMessages';
import { tokens } from '../theme/tokens';
import { Card } from '../ui/Card';
import { DefinitionGrid } from '../ui/DefinitionGrid';
import { Byline } from '../ui/layout';
import { DestinationLink } from '../values/DestinationLink';
import { NumberValue } from '../values/figures';
import { useSourceName } from '../values/SourceName';
import { addressQuery } from './addressQuery';
import { SeenValue } from './SeenValue';

const Figures = styled(DefinitionGrid)`
  grid-template-columns: repeat(auto-fit, minmax(128px, 1fr));
  gap: 12px 24px;
  padding: 16px;

  & dd {
    font-size: 20px;
    font-weight: 650;
    line-height: 28px;
  }
`;

const Sources = styled(Byline)`
  column-gap: 16px;
  padding: 8px 16px;
  border-block-start: 1px solid ${tokens.line};
  line-height: 24px;
`;

export function Summary({
  address,
  exposure,
}: {
  readonly address: string;
  readonly exposure: AddressExposure;
}): ReactNode {
  const { t } = useMessages();
  const sourceName = useSourceName();
  const { sources, firstSeen, lastSeen, machines, passwords } = exposure;
  const searched = sources.filter(({ errorMessage }) => errorMessage === null);
  const figures = {
    findings: <NumberValue value={sources.reduce((sum, { count }) => sum + count, 0)} />,
    firstSeen: <SeenValue value={firstSeen} />,
    lastSeen: <SeenValue value={lastSeen} />,
    // Where bots were not searched, nobody knows that there are none.
    machines: (
      <NumberValue value={searched.some(({ source }) => source === 'BOT_RECORD') ? machines.length : null} />
    ),
    passwords: <NumberValue value={passwords.length} />,
  };
  const empty = searched.filter(({ count }) => count === 0);
  return (
    <Card data-part="exposure-summary">
      <Figures>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} data-field={name}>
            <dt>{t(`exposure.${name}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Figures>
      <Sources>
        {searched
          .filter(({ count }) => count > 0)
          .map(({ source, count }) => (
            <span key={source}>
              <DestinationLink to={destinationOfKept({ source, query: addressQuery(address) }, 'allSources')}>
                {t('exposure.inSource', { source: sourceName(source), found: count })}
              </DestinationLink>
            </span>
          ))}
        {empty.length > 0 && (
          <span title={empty.map(({ source }) => sourceName(source)).join('\n')}>
            {t('exposure.nothingIn', { count: empty.length })}
          </span>
        )}
      </Sources>
    </Card>
  );
}
