import { fetchUtils, type DataProvider } from 'react-admin';

const refuse = () => Promise.reject(new Error('Records can only be listed.'));

export const dataProvider: DataProvider = {
  async getList(resource, { pagination = { page: 1, perPage: 10 }, sort, filter, signal }) {
    const parameters = new URLSearchParams({
      query: filter.query ?? '',
      page: String(pagination.page - 1),
      size: String(pagination.perPage),
      ...(sort && { sort: `${sort.field},${sort.order.toLowerCase()}` }),
    });
    const { json } = await fetchUtils.fetchJson(`/svc-saas/${resource}/search?${parameters.toString()}`, {
      user: { authenticated: true, token: `Bearer ${localStorage.getItem('token')}` },
      signal,
    });
    return { data: json.content, total: json.totalElements };
  },
  getOne: refuse,
  getMany: refuse,
  getManyReference: refuse,
  create: refuse,
  update: refuse,
  updateMany: refuse,
  delete: refuse,
  deleteMany: refuse,
};
