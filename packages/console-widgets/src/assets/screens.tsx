import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { AssetForm } from './AssetForm';
import { AssetGroupForm } from './AssetGroupForm';
import { AssetGroupList } from './AssetGroupList';
import { AssetList } from './AssetList';

export default function AssetScreens({
  destination,
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  const { screen, id, params: { assetGroupId } = {} } = destination;
  if (screen === 'assets') return <AssetList assetGroupId={assetGroupId} />;
  if (screen === 'asset') return <AssetForm id={id} assetGroupId={assetGroupId} />;
  return screen === 'assetGroups' ? <AssetGroupList /> : <AssetGroupForm id={id} />;
}
