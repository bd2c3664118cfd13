import { sidebarBackground, type Destination } from '@spillwatch/console-core';
import { useLink, useMessages, useSession, type Icon } from '@spillwatch/console-widgets';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { menuFor, type MenuSection } from '../routing/menu';
import { pageKey } from '../routing/usePageCache';
import { Logo } from './Logo';
import { BrandRow, Entry, GroupLabel, Panel } from './sidebarStyles';

interface Whereabouts {
  readonly current: Destination | null;
  /** The cached pages. An entry leads back to its page as it was left. */
  readonly pages: readonly Destination[];
}

interface SidebarProps extends Whereabouts {
  readonly color: string;
  readonly minimized: boolean;
  /** The button at the bottom. */
  readonly toggle: { readonly label: string; readonly icon: Icon; readonly onClick: () => void };
}

function PageLink({
  to,
  current,
  pages,
  ...anchor
}: Whereabouts & ComponentProps<'a'> & { readonly to: Destination }) {
  const isSame = (page: Destination) => pageKey(page) === pageKey(to);
  const link = useLink(pages.find(isSame) ?? to);
  return <Entry {...anchor} {...link} aria-current={current && isSame(current) ? 'page' : undefined} />;
}

function Section({
  section,
  minimized,
  ...where
}: Whereabouts & { readonly section: MenuSection; readonly minimized: boolean }) {
  const { source, icon: SectionIcon, entries } = section;
  const { t } = useMessages();
  const [isOpen, setOpen] = useState(true);
  const name = t(`sources.${source.name}.name`);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const heading = (
    <>
      <SectionIcon size={16} aria-hidden />
      <span data-label>{name}</span>
    </>
  );

  if (minimized && entries[0]) {
    return (
      <PageLink to={entries[0]} title={name} {...where}>
        {heading}
      </PageLink>
    );
  }
  return (
    <>
      <Entry as="button" type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {heading}
        <Chevron data-mirror data-chevron size={14} aria-hidden />
      </Entry>
      {isOpen &&
        entries.map((entry) => (
          <PageLink key={pageKey(entry)} to={entry} data-nested {...where}>
            {t(`screens.${entry.screen}`)}
          </PageLink>
        ))}
    </>
  );
}

export function Sidebar({ color, toggle, ...rest }: SidebarProps): ReactNode {
  const { t } = useMessages();
  const sections = menuFor(useSession().user);
  return (
    <Panel
      aria-label={t('shell.menu')}
      data-minimized={rest.minimized || undefined}
      style={{ background: sidebarBackground(color) }}
    >
      <BrandRow>
        <Logo />
      </BrandRow>
      {sections.length > 0 && <GroupLabel data-label>{t('shell.sources')}</GroupLabel>}
      {sections.map((section) => (
        <Section key={section.source.name} section={section} {...rest} />
      ))}
      <Entry as="button" type="button" data-last title={toggle.label} onClick={toggle.onClick}>
        <toggle.icon data-mirror size={16} aria-hidden />
        <span data-label>{toggle.label}</span>
      </Entry>
    </Panel>
  );
}
