import { ChevronDown } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useMessages } from '../../i18n/useMessages';
import { Button, type Icon } from '../Button';
import { useToast } from '../toast/ToastProvider';
import type { MenuChoice } from './menuChoices';
import type { MenuListProps } from './MenuList';

function Unavailable({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useMessages();
  const toast = useToast();
  useEffect(() => {
    toast('error', t('common.menuFailed'));
    onClose();
  }, [t, toast, onClose]);
  return null;
}

// A menu often stands outside any error boundary, where a failed load would take the whole page.
const MenuList = lazy<ComponentType<MenuListProps>>(() =>
  import('./MenuList').catch(() => ({ default: Unavailable })),
);

/** The props of `Menu`. */
export interface MenuProps {
  /** The button's tooltip and the menu's name. */
  readonly label: string;
  /** On the button. */
  readonly icon: Icon;
  /** Puts the label on the button too. */
  readonly showLabel?: boolean;
  /** Makes it a framed button with its label and a chevron, as a menu of commands has. */
  readonly dropdown?: boolean;
  /** Why it cannot be opened at the moment. It is the tooltip. */
  readonly disabledReason?: string;
  /** Its groups. */
  readonly choices: readonly MenuChoice[];
}

/** A button that opens a menu of settings or commands. */
export function Menu({
  label,
  icon,
  dropdown,
  showLabel = dropdown,
  disabledReason,
  choices,
}: MenuProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        variant={dropdown ? 'secondary' : 'quiet'}
        icon={icon}
        aria-label={showLabel ? undefined : label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        aria-disabled={disabledReason ? true : undefined}
        title={disabledReason ?? (showLabel ? undefined : label)}
        onClick={({ currentTarget }) => setAnchor(anchor || disabledReason ? null : currentTarget)}
      >
        {showLabel ? (
          <>
            {label}
            {dropdown && <ChevronDown size={14} aria-hidden />}
          </>
        ) : undefined}
      </Button>
      {anchor && (
        <Suspense>
          <MenuList label={label} anchor={anchor} choices={choices} onClose={() => setAnchor(null)} />
        </Suspense>
      )}
    </>
  );
}
