import { openStore } from '../../../src-main/store/store';

const TROOPS = [
  'line infantry',
  'Chasseurs à cheval',
  'Jäger',
  'hussars',
  'foot artillery',
  'grenadiers',
  'lancers',
];

/** Names are all different and in no order, which is the hardest case for sorting. */
export const entryAt = (n: number) => ({
  kind: 'entry' as const,
  id: crypto.randomUUID(),
  name: `${TROOPS[n % 7]} ${(n * 7919) % 50_021}`,
  ownership: 'owned' as const,
  counts: { primed: 1 + (n % 9), painted: 1 + (n % 24) },
  moves: [{ on: '2024-03-09', from: 'primed', to: 'painted', count: 1 }],
  army: `Army ${n % 90}`,
  maker: `Maker ${n % 40}`,
  period: 'Napoleonic',
  scale: '28mm',
  location: `Box ${n % 300}`,
  price: (n % 500) / 10,
  bought: `20${10 + (n % 15)}-03-14`,
  tags: ['Waterloo'],
  notes: `Flags by hand, ${n % 7} bent`,
});

export async function stock(library: string, put: ReturnType<typeof entryAt>[]) {
  const store = await openStore(library);
  await store.apply({ label: 'Stock', put, remove: [] }, (await store.read()).revision);
  await store.close();
}
