import type { ReactNode } from 'react';

/** A setting in a `Menu`, of whose options one is chosen, or several. */
export interface MenuChoice {
  /** The setting's name. */
  readonly label: string;
  /** That of the chosen option. A list makes the options checkboxes, and the menu then stays open. */
  readonly value: string | readonly string[];
  /** In the order shown. */
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    readonly icon?: ReactNode;
    readonly note?: ReactNode;
  }[];
  /** An option was chosen, or its checkbox was clicked. */
  readonly onChange: (value: string) => void;
}
