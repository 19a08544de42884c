import { fold } from '../../base/words';
import { TEXT_LABELS } from '../entry';
import { readStageWord } from './stage-words';

/** The ways in which a column can be read. */
export const ROLE_LABELS = {
  name: 'Name',
  quantity: 'Quantity',
  stage: 'Stage, in words',
  stageCount: 'Figures at this stage',
  stageShare: 'Share at this stage',
  ownership: 'Ownership',
  ...TEXT_LABELS,
  price: 'Price of all',
  priceEach: 'Price of each',
  bought: 'Bought',
  finished: 'Date painted',
  tags: 'Tags',
  history: 'History',
  id: 'Sandtable ID',
  check: 'Sandtable check',
  field: 'A field of your own',
  ignore: 'Left out',
} as const;

export type Role = keyof typeof ROLE_LABELS;

/** Folded headings. Where two columns could be one thing, the heading that comes first here has it. */
const HEADINGS: Partial<Record<Role, string>> = {
  name:
    'name|unit name|model name|unit|model|figure|miniature|mini|item|regiment|title|kit|character|ship|product|' +
    'nom|nombre|nome|naam|bezeichnung|einheit|unite|unidad|figurine|figur|description|troops|troop type|units|' +
    'models|figures|miniatures|minis|what',
  quantity:
    'owned|own|number owned|no owned|# owned|have|quantity|qty|model count|count|figs|figures|models|minis|miniatures|' +
    'how many|amount|quant|qnty|qte|quantite|anzahl|menge|cantidad|quantita|aantal|antal|nombre|pieces|pcs|' +
    'total figures|total models|total figs|total minis|number|no|num|nr|#|total|strength|unit size|in stock|stock',
  stage:
    'painting status|paint status|paint job|paintjob|paint|finish|status|stage|state|progress|painting|etat|statut|' +
    'estado|stato|zustand|condition',
  ownership: 'ownership|owned|own|have|got',
  maker:
    'maker|manufacturer|brand|make|mfr|mfg|manuf|company|producer|hersteller|fabricant|marque|fabricante',
  range: 'range|product line|series',
  code:
    'code|product code|item code|model code|figure code|pack code|set code|kit code|catalogue code|catalog code|' +
    'maker code|manufacturer code|stock code|order code|product ref|catalogue ref|maker ref|manufacturer ref|' +
    'sku|ref|reference|set number|set no|set #|catalogue number|catalog number|cat no|part number|part no|model number|model no|item number|item no',
  scale: 'scale|echelle|massstab|maßstab|escala|size',
  period: 'period|era|game|game system|system|conflict|war|setting|genre|epoque|epoche|periode',
  army: 'army|faction|nation|nationality|force|country|side|race|warband|armee|fraktion|ejercito',
  basing: 'basing|base size|base|base type',
  location:
    'location|box|storage|where|where kept|kept|stored|stored in|box no|box number|box #|shelf|case|drawer',
  notes: 'notes|note|comments|comment|remarks|description|bemerkung|notizen|remarques|notas',
  recipe: 'paint recipe|recipe|paint scheme|colour scheme|color scheme|scheme|paints',
  price:
    'price paid|paid|total cost|total price|price|cost|spent|value|preis|prix|precio|prezzo|kosten|amount',
  priceEach:
    'price each|cost each|each|unit price|unit cost|price per figure|price per model|cost per figure|cost per model',
  bought:
    'bought|date bought|bought on|purchased|purchase date|date purchased|date of purchase|acquired|date acquired|year bought|date',
  finished:
    'date painted|painted on|painted date|date finished|finished on|date completed|completion date|year painted|year finished|year completed',
  tags: 'tags|tag|keywords|labels',
  history: 'painting history',
  id: 'sandtable id',
  check: 'sandtable check',
};

const KNOWN = Object.entries(HEADINGS).map(([role, words]) => ({
  role: role as Role,
  words: words.split('|'),
}));

/** These make a heading into something else that has numbers: `Max qty`, `Points cost`, `Figures per base`. */
const DECOYS =
  /\b(points?|pts?|max|maximum|min|minimum|year|set|per|id|pages?|need(ed)?|want(ed)?|to buy|required|target|missing|hours|next|last|rules?|file|base count|box count)\b/;

/** After another word these mean something else, as in `Phone number`, `Release date` and `Type code`. */
const ONLY_ALONE = new Set(
  'number no num nr # total date size side base case each make what war strength have own code ref reference'.split(
    ' ',
  ),
);

const COUNT_WORDS =
  /\b(no|num|number|qty|quantity|count|total|of|figs|figures|models|minis|is|percent|pct)\b|[#%]/g;

export interface Candidate {
  role: Role;
  /** Lower is likelier. Below 100, the heading is one that we know word for word. */
  rank: number;
}

/** What a heading could mean. The cells below it decide. */
export function candidatesFor(heading: string): Candidate[] {
  if (heading.length > 200 || /^field:/i.test(heading)) return [];
  if (STAGE_HEADING.test(heading)) return [{ role: 'stageCount', rank: 0 }];
  const words = fold(heading.replace('№', 'No').replace(/(?<=.)[([].*[)\]]/, ''));
  const exact = matching(words, 0);
  if (exact.length > 0 || DECOYS.test(words)) return exact;
  if (stageUnder(heading)) return [{ role: 'stageCount', rank: 100 }];
  const parts = words.split(' ');
  if (parts.length > 4) return [];
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  if (/^(number|no|num|#|qty|quantity|count)( of)? (figures|figs|models|minis|miniatures|men)$/.test(words)) {
    return [{ role: 'quantity', rank: 10 }];
  }
  // `Army name` is the army's, and `Figure name` the entry's.
  const owner =
    last === 'name'
      ? matching(parts.slice(0, -1).join(' '), 100).filter(({ role }) => role !== 'quantity')
      : [];
  if (owner.length > 0) return owner;
  const byLast = ONLY_ALONE.has(last) ? [] : matching(last, 100);
  if (byLast.length > 0) return byLast;
  const leads =
    /^(name|qty|quantity|price|cost|scale)$/.test(first) || (heading.includes('/') && parts.length === 2);
  return leads ? matching(first, 200) : [];
}

function matching(heading: string, offset: number): Candidate[] {
  return KNOWN.flatMap(({ role, words }) => {
    const rank = words.indexOf(heading);
    return rank < 0 ? [] : [{ role, rank: rank + offset }];
  });
}

/** How an export heads a stage's column, so that any name comes back as painted or not. */
const STAGE_HEADING = /^stage: (.+) \((painted|not painted)\)$/is;

/** The stage that a heading such as `No. primed`, `% done` or `Painted/Total` counts. */
export function stageUnder(heading: string): { name: string; painted?: boolean } | null {
  const [, name, painted] = STAGE_HEADING.exec(heading) ?? [];
  if (name !== undefined) return { name, painted: painted!.toLowerCase() === 'painted' };
  const words = fold(heading.replace(/(?<=.)\(.*\)/, ''))
    .replace(COUNT_WORDS, ' ')
    .replace(/^(model|unit|figure) | (owned|y n)$/g, '')
    .trim()
    .replace(/ +/g, ' ');
  if (!words || words.split(' ').length > 3 || /\b(by|date|when|with|cost|colou?r|notes?)\b/.test(words))
    return null;
  if (!readStageWord(words).known || /^(box|metal|plastic|resin|new)$/.test(words)) return null;
  return {
    name: words === 'wip' || words === 'nib' ? words.toUpperCase() : words[0]!.toUpperCase() + words.slice(1),
  };
}

/** In a sheet that we wrote, a row is an entry even if it is called "Total". */
export function isExport(headings: readonly string[]): boolean {
  return headings.some((heading) => fold(heading) === HEADINGS.id);
}
