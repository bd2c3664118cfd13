import type { ReactNode } from 'react';
import { Admin, DataTable, DateField, List, Pagination, Resource, SearchInput } from 'react-admin';
import { dataProvider } from './dataProvider';

const filters = [<SearchInput key="query" source="query" alwaysOn />];

const AccountList = () => (
  <List
    filters={filters}
    sort={{ field: 'createdAt', order: 'DESC' }}
    pagination={<Pagination rowsPerPageOptions={[10, 20, 50, 100]} />}
  >
    <DataTable>
      <DataTable.Col source="login" />
      <DataTable.Col source="password" disableSort />
      <DataTable.Col source="website" />
      <DataTable.Col source="leakName" label="Leak" />
      <DataTable.Col source="createdAt" label="Created" field={DateField} />
      <DataTable.NumberCol source="cvssScore" label="Risk" />
    </DataTable>
  </List>
);

export const App = (): ReactNode => (
  <Admin dataProvider={dataProvider} disableTelemetry>
    <Resource name="account" list={AccountList} />
  </Admin>
);
