import type { ReactNode } from 'react';

/** A setting in a `Menu`, of whose options one is chosen. */
export interface MenuChoice {
  /** The setting's name. */
  readonly label: string;
  /** That of the chosen option. */
  readonly value: string;
  /** In the order shown. */
  readonly options: readonly { readonly value: string; readonly label: string; readonly icon?: ReactNode }[];
  /** An option was chosen. */
  readonly onChange: (value: string) => void;
}
