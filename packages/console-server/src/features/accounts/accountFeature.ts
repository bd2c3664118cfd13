import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function accountFeature(
  _services: Services,
): Feature<
  | 'listRoles'
  | 'listCompanyAccounts'
  | 'getCompanyAccount'
  | 'createCompanyAccount'
  | 'updateCompanyAccount'
  | 'deleteCompanyAccount'
  | 'getCompanySettings'
  | 'updateCompanySettings'
  | 'getProfile'
  | 'updateProfile'
  | 'changePassword'
> {
  return {
    handlers: {
      listRoles: unbuilt,
      listCompanyAccounts: unbuilt,
      getCompanyAccount: unbuilt,
      createCompanyAccount: unbuilt,
      updateCompanyAccount: unbuilt,
      deleteCompanyAccount: unbuilt,
      getCompanySettings: unbuilt,
      updateCompanySettings: unbuilt,
      getProfile: unbuilt,
      updateProfile: unbuilt,
      changePassword: unbuilt,
    },
  };
}
