import {
  createBulkSearch,
  firstWithResults,
  isPending,
  questionKey,
  redactQuery,
} from '@spillwatch/console-core';
import type { BulkLine, SearchState, Source } from '@spillwatch/console-core';
import { RotateCw, X } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { tokens } from '../theme/tokens';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { Cluster } from '../ui/layout';
import { useKeyed } from '../ui/useKeyed';
import { useOnChange } from '../ui/useOnChange';
import { BulkLineButton } from './BulkLineButton';

interface BulkPanelProps {
  readonly source: Source;
  readonly queries: readonly string[];
  /** Its query is the line that is open, and its params hold for every line. */
  readonly state: SearchState;
  readonly onOpen: (line: BulkLine) => void;
  readonly onClose: () => void;
}

const Header = styled(Cluster)`
  padding: 8px 8px 8px 16px;

  & > output {
    margin-inline-end: auto;
    font-weight: 600;
  }
`;

const Lines = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  gap: 4px 8px;
  max-block-size: 200px;
  margin: 0;
  padding: 8px;
  overflow-y: auto;
  border-block-start: 1px solid ${tokens.line};
  list-style: none;
`;

/** Runs a bulk search and shows each line's count. Other filters start it over. */
export function BulkPanel({ source, queries, state, onOpen, onClose }: BulkPanelProps): ReactNode {
  const { t } = useMessages();
  const { client, maskSecrets } = useConsole();
  // The length of an excerpt changes no count.
  const counted = questionKey(source, { query: '*:*', params: { ...state.params, length: '' } });
  const bulk = useKeyed(counted, () => createBulkSearch(client, source, queries, state.params));
  const lines = useSyncExternalStore(bulk.subscribe, bulk.getSnapshot, bulk.getSnapshot);

  const first = firstWithResults(lines);
  useOnChange(first?.query, () => first && state.query === '' && onOpen(first));

  const count = lines.length;
  const pending = lines.filter(isPending).length;
  const answered = lines.filter((line) => line.status !== null).length;
  const failed = lines.filter((line) => line.status === 'ERROR').length;
  function summary() {
    if (pending > 0) return t('bulk.running', { done: answered - pending, total: count });
    return answered < count
      ? t('bulk.cancelled', { done: answered, total: count })
      : t('bulk.finished', { count });
  }

  return (
    <Card as="section" aria-label={t('bulk.title')} data-part="bulk">
      <Header>
        <output>{summary()}</output>
        {pending > 0 && <Button onClick={bulk.cancel}>{t('common.cancel')}</Button>}
        {pending === 0 && (failed > 0 || answered < count) && (
          <Button icon={RotateCw} onClick={bulk.retry}>
            {answered < count ? t('bulk.resume') : t('bulk.retry', { failed })}
          </Button>
        )}
        <Button variant="quiet" icon={X} aria-label={t('bulk.close')} onClick={onClose} />
      </Header>
      <Lines>
        {lines.map((line) => (
          <li key={line.query}>
            <BulkLineButton
              line={line}
              text={maskSecrets ? redactQuery(line.query, source.queryFields) : line.query}
              isOpen={line.query === state.query}
              onClick={() => onOpen(line)}
            />
          </li>
        ))}
      </Lines>
    </Card>
  );
}
