import { domainSource, type Domain } from '@spillwatch/console-core';
import { Globe } from 'lucide-react';
import punycode from 'punycode/punycode.js';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type DetailField, type SourceView } from '../../search/defineSourceView';
import { createdColumn, DetailLink, identifier } from '../../search/recordParts';
import { CopyButton } from '../../ui/CopyButton';
import { VisuallyHidden } from '../../ui/VisuallyHidden';
import { DateValue } from '../../values/figures';
import { CodeValue } from '../../values/labels';
import { ListValue } from '../../values/ListValue';
import { TextValue } from '../../values/TextValue';
import { Muted, ValueRow } from '../../values/valueStyles';
import { DomainFilters } from './DomainFilters';

/** How a browser shows an `xn--` name, which is what makes it a look-alike. Null for any other name. */
function unicodeOf({ name }: Domain): string | null {
  try {
    return name.length < 256 && name.includes('xn--') ? punycode.toUnicode(name) : null;
  } catch {
    return null;
  }
}

function Registration({ date }: { readonly date: string | null }) {
  const { t } = useMessages();
  // Some sources give the start of the epoch for "unknown".
  if (date !== null && date !== '1970-01-01') return <DateValue value={date} />;
  return (
    <Muted title={t('sources.domain.noRegistration')} style={{ position: 'relative' }}>
      {t('common.missing')} <VisuallyHidden>{t('sources.domain.noRegistration')}</VisuallyHidden>
    </Muted>
  );
}

// It leads to the record. A look-alike is never a link to its own site.
function Name({ domain }: { readonly domain: Domain }) {
  const unicode = unicodeOf(domain);
  return (
    <ValueRow data-part="value">
      <DetailLink source={domainSource} id={domain.id} value={domain.name} indicator />
      {unicode && (
        <Muted style={{ marginInlineStart: 8, minInlineSize: 0 }}>
          <TextValue value={unicode} indicator />
        </Muted>
      )}
      <CopyButton text={domain.name} />
    </ValueRow>
  );
}

const registration = (domain: Domain) => <Registration date={domain.registrationDate} />;

const lists = (['ip', 'ns', 'mx', 'port'] as const).map((id): DetailField<Domain> => ({
  id,
  render: (domain) => <ListValue value={domain[id]} />,
}));
const findings = (['http', 'smtp', 'screenshot'] as const).map((id): DetailField<Domain> => ({
  id,
  render: (domain) => <CodeValue value={domain[id]} />,
}));

/** How domains look. */
export const domainView: SourceView<Domain> = defineSourceView(domainSource, {
  icon: Globe,
  title: (domain) => domain.name,
  columns: [
    { id: 'name', render: (domain) => <Name domain={domain} /> },
    { id: 'ip', width: '22%', from: 'wide', render: ({ ip }) => <TextValue value={ip} indicator /> },
    { id: 'registrationDate', width: '132px', from: 'medium', render: registration },
    { ...createdColumn, from: 'wide', expert: true },
  ],
  examples: ['acme', 'acme.example', 'name:*acme* AND dns:MX'],
  detailFields: [
    identifier('id'),
    {
      id: 'unicodeName',
      when: (domain) => unicodeOf(domain) !== null,
      render: (domain) => <TextValue value={unicodeOf(domain)} indicator copy />,
    },
    { id: 'registrationDate', render: registration },
    { id: 'source' },
    { ...identifier('lookalikeOf'), when: (domain) => domain.lookalikeOf !== null },
    ...lists,
    ...findings,
    { id: 'createdAt', expert: true },
  ],
  slots: { Filters: DomainFilters },
});
