/** Whose console this is. */
export interface Brand {
  /** The product name that people read. It also names the browser storage. */
  readonly name: string;
}

/** The brand of a console that names none. */
export const defaultBrand: Brand = { name: 'Spillwatch' };
