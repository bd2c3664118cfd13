import 'instantsearch.css/themes/satellite.css';
import { liteClient } from 'algoliasearch/lite';
import type { Hit } from 'instantsearch.js';
import type { ReactNode } from 'react';
import { Highlight, Hits, InstantSearch, Pagination, SearchBox, SortBy, Stats } from 'react-instantsearch';

// This one is only weighed. It never runs, so it contacts nothing.
const client = liteClient('application', 'key');

const sorts = [
  { label: 'Newest', value: 'accounts' },
  { label: 'Login', value: 'accounts_by_login' },
];

const Account = ({ hit }: { readonly hit: Hit }) => <Highlight hit={hit} attribute="login" />;

export const App = (): ReactNode => (
  <InstantSearch searchClient={client} indexName="accounts">
    <SearchBox />
    <Stats />
    <SortBy items={sorts} />
    <Hits hitComponent={Account} />
    <Pagination />
  </InstantSearch>
);
