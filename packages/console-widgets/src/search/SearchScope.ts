import { createContext } from 'react';
import type { SearchSlotProps } from './defineSourceView';

/** The search screen that a cell stands in, if it does. */
export const SearchScope = createContext<SearchSlotProps | null>(null);
