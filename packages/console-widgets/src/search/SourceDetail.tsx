import type { ConsoleError, SourceRecord } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../i18n/useMessages';
import { SignedIn } from '../provider/SignedIn';
import { truncate } from '../theme/mixins';
import { tokens } from '../theme/tokens';
import { Card, WidgetFrame } from '../ui/Card';
import { Skeleton } from '../ui/Skeleton';
import { Failure } from '../ui/StateMessage';
import { useOnChange } from '../ui/useOnChange';
import { shortened, withVisibleControls } from '../values/shownText';
import { arrange, renderPart } from './arrange';
import type { Arrangement, DetailField, SourceView } from './defineSourceView';
import { useDetail } from './useDetail';

/** The props of `SourceDetail`. */
export interface SourceDetailProps<Row extends SourceRecord, Detail extends Row = Row> {
  /** Which source, and how it looks, such as `accountView`. */
  readonly view: SourceView<Row, Detail>;
  /** The record's id. */
  readonly id: string;
  /** Chooses, adds or replaces the entries of the grid. Any field's name gives one. */
  readonly fields?: Arrangement<DetailField<NoInfer<Detail>>, keyof Detail & string>;
  /** More buttons beside the title. */
  readonly actions?: (detail: Detail) => ReactNode;
  /** The record has arrived. */
  readonly onLoad?: (detail: Detail) => void;
  /** It could not be loaded. The widget shows that too. */
  readonly onError?: (error: ConsoleError) => void;
}

const Header = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  min-block-size: 40px;
`;

const Title = styled.h2`
  ${truncate}
  margin: 0;
  font: inherit;
  font-size: 20px;
  font-weight: 600;
  line-height: 28px;
`;

const ActionRow = styled.div`
  display: flex;
  gap: 8px;

  @container (min-width: 560px) {
    margin-inline-start: auto;
  }
`;

const Grid = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
  gap: 20px 24px;
  margin: 0;
  padding: 20px;

  & > [data-wide] {
    grid-column: 1 / -1;
  }
  /* These have a copy button for the rest. */
  & :is([data-part='value'], [data-part='secret']) > bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    overflow: hidden;
  }
  & dt {
    color: ${tokens.muted};
    font-size: 13px;
  }
  & dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-block-size: 24px;
    margin: 2px 0 0;
  }
`;

function DetailBody<Row extends SourceRecord, Detail extends Row>(props: SourceDetailProps<Row, Detail>) {
  const { view, id } = props;
  const { t } = useMessages();
  const { detail, error, refresh } = useDetail(view.source, id);
  const { Badges, Actions, Related } = view.slots ?? {};
  const fields = arrange<DetailField<Detail>>(view.detailFields, props.fields, (name) => [{ id: name }]);
  useOnChange(detail, () => detail && props.onLoad?.(detail), true);
  useOnChange(error, () => error && props.onError?.(error), true);

  if (error) {
    return (
      <Card>
        <Failure title={t('detail.failed')} error={error} onRetry={refresh} />
      </Card>
    );
  }
  return (
    <>
      <Header>
        <Title>
          {detail ? <bdi>{withVisibleControls(shortened(view.title(detail)))}</bdi> : t('common.loading')}
        </Title>
        {detail && Badges && <Badges detail={detail} />}
        <ActionRow>
          {detail && Actions && <Actions detail={detail} />}
          {detail && props.actions?.(detail)}
        </ActionRow>
      </Header>
      <Card>
        <Grid aria-busy={!detail}>
          {fields.map((field) => (
            <div key={field.id} data-field={field.id} data-wide={field.wide || undefined}>
              <dt>{field.label ?? t(`fields.${field.id}.label`, { defaultValue: field.id })}</dt>
              <dd>{detail ? renderPart(field, detail, view.source.fields) : <Skeleton />}</dd>
            </div>
          ))}
        </Grid>
      </Card>
      {detail && Related && <Related detail={detail} />}
    </>
  );
}

/** The page of one record of any source. */
export function SourceDetail<Row extends SourceRecord, Detail extends Row>(
  props: SourceDetailProps<Row, Detail>,
): ReactNode {
  return (
    <WidgetFrame data-part="source-detail">
      <SignedIn>
        <DetailBody key={props.id} {...props} />
      </SignedIn>
    </WidgetFrame>
  );
}
