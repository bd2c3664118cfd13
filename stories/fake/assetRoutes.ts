import * as core from '@spillwatch/console-core';
import type { StoredAsset, StoredGroup } from '../data/assets';
import type { Company } from './createCompany';
import { fits, named, pageOf } from './pageOf';
import { refusal, serve, type Route } from './route';

export function assetRoutes({ assets, groups, jobs, alerts }: Company): Route[] {
  const countAlerts = (assetId: string) =>
    alerts.all().filter(({ jobId }) => jobs.get({ id: jobId ?? '' })?.assetId === assetId).length;
  const countAssets = (assetGroupId: string) => assets.all().filter(fits({ assetGroupId })).length;

  const shownAssets = () =>
    assets.all().map((asset: StoredAsset) => ({ ...asset, numberOfAlerts: countAlerts(asset.id) }));
  const shownGroups = () =>
    groups.all().map((group: StoredGroup) => ({ ...group, numberOfAssets: countAssets(group.id) }));

  const nameRefusal = ({ id, name }: { id?: string; name: string }) =>
    groups.all().some((group) => group.name === name && group.id !== id)
      ? refusal('name', 'rules.nameTaken')
      : undefined;

  return [
    serve(core.listAssets, ({ assetGroupId, type, name, ...input }) =>
      pageOf(shownAssets().filter(fits({ assetGroupId, type })).filter(named(name)), input),
    ),
    serve(core.getAsset, ({ id }) => shownAssets().find(fits({ id }))),
    serve(core.createAsset, (asset) =>
      assets.all().some(fits({ type: asset.type, value: asset.value }))
        ? refusal('value', 'rules.assetExists')
        : assets.add(asset),
    ),
    serve(core.updateAsset, assets.update),
    serve(core.deleteAsset, assets.remove),

    serve(core.listAssetGroups, (input) => pageOf(shownGroups().filter(named(input.name)), input)),
    serve(core.getAssetGroup, ({ id }) => shownGroups().find(fits({ id }))),
    serve(
      core.createAssetGroup,
      ({ name, description }) => nameRefusal({ name }) ?? groups.add({ name, description }),
    ),
    serve(core.updateAssetGroup, (group) => nameRefusal(group) ?? groups.update(group)),
    serve(core.deleteAssetGroup, ({ id }) =>
      countAssets(id) > 0 ? refusal('id', 'rules.groupHasAssets') : groups.remove({ id }),
    ),
  ];
}
