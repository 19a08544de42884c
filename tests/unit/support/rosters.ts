import { existsSync, readFileSync } from 'node:fs';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { inProject } from '../../e2e/support/processes';

// Rosters for Tidewrack, a game made up for these tests, in the shape of New Recruit's JSON.

// Found from the project's folder, since a benchmark runs this from a bundle.
const FOLDER = inProject('../shared/samples/rosters/');

/** Other people's rosters, which may not be copied here. There are none unless they lie beside the checkout. */
export const SAMPLES = existsSync(`${FOLDER}expected.json`)
  ? JSON.parse(readFileSync(`${FOLDER}expected.json`, 'utf8')).map((each) => ({
      ...each,
      path: FOLDER + each.file,
    }))
  : [];
export const REPORTED = inProject('tests/fixtures/rosters/');
export const NO_SAMPLES = 'there are no sample rosters in ../shared/samples/rosters';

export function profile(typeName, name, values) {
  return {
    typeName,
    name,
    characteristics: Object.entries(values).map(([name, $text]) => ({ name, $text })),
  };
}

export const points = (value) => [{ name: ' pts', typeId: 'points', value }];
export const pick = (type, name, number = 1, more = {}) => ({
  id: name,
  entryId: `entry ${name}`,
  type,
  name,
  number,
  ...more,
});
export const statLine = (name, wounds = 1) =>
  profile('Hand', name, { Move: '5"', Brawl: '4+', Nerve: '7', Wounds: String(wounds) });
export const weapon = (name, number = 1, Notes = '-') =>
  pick('upgrade', name, number, {
    profiles: [profile('Weapons', name, { Range: '12"', Dice: 'D3', Notes })],
  });

const SEA_LEGS = {
  name: 'Sea Legs',
  description:
    'A **^^Sailor^^** takes *no* penalty on a rolling deck,\n\nand may re-roll tests to climb <RIGGING> & ropes.',
};
const role = (name) => [
  { name: 'Sailor', primary: false },
  { name, primary: true },
];

export function deckhands(size = 9, id = 'Deckhands') {
  return pick('unit', 'Deckhands', 1, {
    id,
    categories: role('Crew'),
    rules: [SEA_LEGS],
    profiles: [statLine('Deckhand'), statLine('Bosun', 2)],
    selections: [
      pick('model', 'Bosun', 1, {
        costs: points(15),
        selections: [weapon('Pistol'), pick('upgrade', 'Whistle')],
      }),
      pick('model', 'Deckhand', size, { costs: points(8 * size), selections: [weapon('Pistol', size)] }),
    ],
  });
}

export function captain() {
  return pick('model', 'Captain', 1, {
    customName: 'Old Ñora',
    customNotes: 'The one in the red coat.',
    costs: points(60),
    categories: role('Officer'),
    rules: [SEA_LEGS, { name: 'Unseen', hidden: true, description: 'Never shown.' }],
    profiles: [
      statLine('Captain', 4),
      profile('Ability', 'Bellow', { Description: 'One crew within 12" acts again.' }),
    ],
    selections: [weapon('Harpoon', 1, 'A target that is hit is dragged 3" towards the bearer.')],
  });
}

export function rosterOf(selections, more = {}) {
  const force = { id: 'force', name: 'Boarding Party', catalogueName: '  Reef Pirates', selections };
  return { id: 'gull', name: 'The Grey Gull', gameSystemName: 'Tidewrack', forces: [force], ...more };
}

/** 147 points in all: a setting, a captain with a name and a note, and ten deckhands. */
export function greyGull(units = [captain(), deckhands()], total = 147) {
  const weather = pick('upgrade', 'Weather', 1, { selections: [pick('upgrade', 'Squalls')] });
  const roster = rosterOf([weather, ...units], {
    costs: points(total),
    costLimits: points(200),
    customNotes: 'For Friday.',
  });
  roster.forces[0].rules = [{ name: 'Plunder', description: 'Score 1 for each chest that you hold.' }];
  return roster;
}

export const asJson = (roster) => JSON.stringify({ roster });

const escaped = (text) => String(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function element(name, node) {
  if (Array.isArray(node)) {
    const item = name === 'categories' ? 'category' : name.slice(0, -1);
    return `<${name}>\n${node.map((each) => element(item, each)).join('')}</${name}>\n`;
  }
  if (typeof node !== 'object') return `<${name}>${escaped(node)}</${name}>\n`;
  const { $text = '', ...parts } = node;
  const isChild = ([key, value]) => typeof value === 'object' || ['description', 'customNotes'].includes(key);
  const attributes = Object.entries(parts)
    .filter((part) => !isChild(part))
    .map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const children = Object.entries(parts)
    .filter(isChild)
    .map(([key, value]) => element(key, value));
  return `<${name}${attributes.join('')}>${escaped($text)}${children.join('')}</${name}>\n`;
}

export function asXml(roster, root = 'roster') {
  const xmlns = `http://www.battlescribe.net/schema/${root}Schema`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element(root, { ...roster, xmlns })}`;
}

export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
  return zip.close();
}
