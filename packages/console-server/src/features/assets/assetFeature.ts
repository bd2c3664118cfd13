import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function assetFeature(
  _services: Services,
): Feature<
  | 'listAssets'
  | 'getAsset'
  | 'createAsset'
  | 'updateAsset'
  | 'deleteAsset'
  | 'listAssetGroups'
  | 'getAssetGroup'
  | 'createAssetGroup'
  | 'updateAssetGroup'
  | 'deleteAssetGroup'
> {
  return {
    handlers: {
      listAssets: unbuilt,
      getAsset: unbuilt,
      createAsset: unbuilt,
      updateAsset: unbuilt,
      deleteAsset: unbuilt,
      listAssetGroups: unbuilt,
      getAssetGroup: unbuilt,
      createAssetGroup: unbuilt,
      updateAssetGroup: unbuilt,
      deleteAssetGroup: unbuilt,
    },
  };
}
