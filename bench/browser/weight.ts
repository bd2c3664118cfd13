import { bundle, bundleSmallest, loadedWith, weigh } from '../../scripts/lib/bundle.js';
import type { Row } from '../Row';

async function weighPeer(name: string) {
  const { chunks, styles } = await bundle(`bench/peers/${name}/App.tsx`);
  return { name, value: weigh([...loadedWith(chunks), ...styles]) };
}

export async function measure(): Promise<Row[]> {
  const { firstLoad, withTable } = await bundleSmallest();
  const admin = await weighPeer('react-admin');
  const instantSearch = await weighPeer('react-instantsearch');

  return Object.entries({ 'on first load': firstLoad, 'with its table': withTable }).flatMap(
    ([moment, chunks]): Row[] => {
      const row = { measure: `Search widget ${moment}, gzip`, unit: 'B', ours: weigh(chunks) };
      return [
        { ...row, peer: admin, target: { ratio: 1 / 3, bound: 'at most' } },
        { ...row, peer: instantSearch },
      ];
    },
  );
}
