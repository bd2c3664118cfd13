import type { ReactNode } from 'react';

/** A setting in a `Menu`, of whose options one is chosen. */
export interface MenuChoice {
  readonly label: string;
  readonly value: string;
  readonly options: readonly { readonly value: string; readonly label: string; readonly icon?: ReactNode }[];
  readonly onChange: (value: string) => void;
}
