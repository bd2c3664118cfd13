import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Badge } from '../ui/Badge';
import { Cluster } from '../ui/layout';
import { shortened } from './shownText';
import { TextValue } from './TextValue';
import { Missing } from './valueStyles';

/** The codes that have a message. Files can bring any others. */
const CODES = new Set(
  'account autofill cookie credit_card dob email false file hash identity index login mail name paper password phone true'.split(
    ' ',
  ),
);

const MAX_TAGS = 30;

/** A code such as `CREDIT_CARD` in words. */
export function CodeValue({ value }: { readonly value: string | null }): ReactNode {
  const { t } = useMessages();
  if (value === null) return <Missing />;
  const code = value.toLowerCase().replaceAll('-', '_');
  if (CODES.has(code)) return t(`codes.${code}`);
  const words = /^(?:[A-Z_]+|[a-z_-]+)$/.test(value)
    ? code.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase())
    : value;
  return <TextValue value={words} />;
}

export function Tags({ tags }: { readonly tags: readonly string[] }): ReactNode {
  if (tags.length === 0) return <Missing />;
  return (
    <Cluster data-part="tags">
      {[...new Set(tags)].slice(0, MAX_TAGS).map((tag) => (
        <Badge key={tag}>
          <CodeValue value={shortened(tag, 60)} />
        </Badge>
      ))}
    </Cluster>
  );
}

/** A country's name for its two-letter code. Anything else is shown as it came. */
export function CountryValue({ value }: { readonly value: string | null }): ReactNode {
  const { language } = useMessages();
  const name =
    value && /^[a-z]{2}$/i.test(value)
      ? new Intl.DisplayNames(language, { type: 'region' }).of(value.toUpperCase())
      : null;
  return <TextValue value={name ?? value} />;
}
