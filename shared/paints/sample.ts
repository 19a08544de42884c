import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { candidatesFor } from './identify';
import type { PaintList } from './list';
import { stockPaints } from './rack';
import { newRecipe } from './recipes';
import type { RecipePart, Stock, Swatch } from './records';

const RACK: Record<Stock, string> = {
  owned:
    'Mephiston Red, Khorne Red, Wazdakka Red, Troll Slayer Orange, Averland Sunset, Yriel Yellow, Caliban Green, ' +
    'Warboss Green, Sotek Green, Macragge Blue, Kantor Blue, Xereus Purple, Kislev Flesh, Cadian Fleshtone, ' +
    'Rhinox Hide, Zandri Dust, Leadbelcher, Retributor Armour, Reikland Fleshshade, Mechanicus Standard Grey, ' +
    'Vallejo 70.950, Vallejo 70.951, Vallejo 70.957, Vallejo 70.984, Vallejo 70.918, Vallejo 70.925',
  low: 'Agrax Earthshade, Ushabti Bone',
  wanted: 'Nuln Oil, Lothern Blue',
};

/** Each part's steps, as a technique, its paints and a note. */
const REDCOATS: Record<string, string[]> = {
  Coat: [
    'Basecoat|Mephiston Red|Two thin coats.',
    'Wash|Agrax Earthshade|In the folds only.',
    'Highlight|Evil Sunz Scarlet|',
  ],
  Skin: [
    'Basecoat|Cadian Fleshtone|',
    'Wash|Reikland Fleshshade|',
    'Highlight|Kislev Flesh, Vallejo 70.918|Three to one.',
  ],
  Musket: ['Basecoat|Vallejo 70.984, Leadbelcher|The stock, and then the barrel.', 'Wash|Nuln Oil|'],
};

function paintsNamed(names: string, list: PaintList): Swatch[] {
  return names
    .split(', ')
    .flatMap((name) => candidatesFor({ name, brand: '', range: '', code: '' }, list)[0] ?? []);
}

export function sampleRack(list: PaintList, library: Records & Stamps): Change {
  const put = Object.entries(RACK).flatMap(
    ([stock, names]) => stockPaints(paintsNamed(names, list), stock as Stock, library).put,
  );
  return { label: 'Add a sample rack', put, remove: [] };
}

export function sampleRecipe(list: PaintList, library: Records & Stamps): Making {
  const parts = Object.entries(REDCOATS).map(([name, steps]): RecipePart => ({
    id: library.newId(),
    name,
    steps: steps.map((step) => {
      const [technique, paints, note] = step.split('|') as [string, string, string];
      return { id: library.newId(), technique, paints: paintsNamed(paints, list), note };
    }),
  }));
  const recipe = { ...newRecipe('Redcoats', library, parts), notes: 'Over a grey primer.' };
  return { id: recipe.id, change: { label: 'Add a sample recipe', put: [recipe], remove: [] } };
}
