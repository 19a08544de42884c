import type { Constraint, Kind, Part } from '../files/catalogue';
import { lookUp, type Source } from './game-data';
import { flattened, type Modifier } from './modifier';

export interface Limit extends Constraint {
  /** The id of the entry or link that declares it. */
  ownerId: string;
}

/** A part with its link, if it has one, merged in. It is made once, however many units offer it. */
export interface Entry {
  /** The target's values, under the link's where the link has them. */
  part: Part;
  kind: Kind;
  id: string;
  name: string;
  /** Outermost first. */
  linkIds: string[];
  /** The target, then its links. */
  layers: { part: Part; source: Source }[];
  costs: Readonly<Record<string, number>>;
  limits: Limit[];
  /** Its own, by field. */
  modifiers: Map<string, Modifier[]>;
  /** Those that it sends to others. */
  sends: Modifier[];
  categories: string[];
  primary?: string;
  inner: Partial<Record<Inner, Entry[]>>;
}

type Inner = 'info' | 'association' | 'category' | 'force';

const INFO: readonly Kind[] = ['profile', 'rule', 'infoGroup'];

/** Elsewhere, a modifier's scope with no `affects` is a stray. */
const CHOSEN: readonly Kind[] = ['entry', 'group', 'force'];

function layersOf(part: Part, source: Source): Entry['layers'] | undefined {
  const layers = [{ part, source }];
  while (layers[0]!.part.targetId) {
    const target = lookUp(layers[0]!.source, layers[0]!.part.targetId);
    // A category is no more than its id, so one that is not declared still counts.
    if (!target && part.kind === 'category') return [{ part: { ...part, id: part.targetId! }, source }];
    if (!target || layers.some((layer) => layer.part === target.part)) return undefined;
    // An entry that had itself as its own rule would never end.
    if (INFO.includes(part.kind) && !INFO.includes(target.part.kind)) return undefined;
    layers.unshift(target);
  }
  return layers;
}

export function merged(layers: Entry['layers'], target = layers[0]!.part): Entry {
  const parts = layers.map(({ part }) => part);
  const { kind, id, name } = target;
  const entry: Entry = {
    part: parts.length > 1 ? Object.assign({}, ...parts) : target,
    kind,
    id,
    name,
    linkIds: parts
      .slice(1)
      .map((link) => link.id)
      .reverse(),
    layers,
    costs: Object.assign({}, ...parts.map(({ costs }) => costs)),
    limits: parts.flatMap((part) => part.constraints?.map((one) => ({ ...one, ownerId: part.id })) ?? []),
    modifiers: new Map(),
    sends: [],
    categories: [],
    primary: undefined,
    inner: {},
  };
  for (const part of parts) {
    for (const modifier of flattened(part.modifiers ?? [])) {
      if (modifier.reach && (modifier.affects || CHOSEN.includes(kind))) entry.sends.push(modifier);
      else entry.modifiers.set(modifier.field, [...(entry.modifiers.get(modifier.field) ?? []), modifier]);
    }
    // A force's category links are its slots.
    const links = kind === 'force' ? [] : (part.parts ?? []).filter((inner) => inner.kind === 'category');
    entry.categories.push(...links.map((link) => link.targetId ?? link.id));
    entry.primary = links.find(({ primary }) => primary)?.targetId ?? entry.primary;
  }
  // What an ability sends is sent by the selection that has it.
  if (CHOSEN.includes(kind)) entry.sends.push(...inside(entry, 'info').flatMap(({ sends }) => sends));
  return entry;
}

/** Nothing, for a link that leads nowhere. */
export function entryOf(part: Part, source: Source): Entry | undefined {
  if (!source.entries.has(part)) {
    const layers = layersOf(part, source);
    source.entries.set(part, layers && merged(layers));
  }
  return source.entries.get(part);
}

export function entriesAmong(parts: readonly Part[], source: Source, sort: Inner | Kind): Entry[] {
  return parts
    .filter(({ kind }) => (sort === 'info' ? INFO.includes(kind) : kind === sort))
    .flatMap((part) => entryOf(part, source) ?? []);
}

export function inside(entry: Entry, sort: Inner): Entry[] {
  return (entry.inner[sort] ??= entry.layers.flatMap(({ part, source }) =>
    entriesAmong(part.parts ?? [], source, sort),
  ));
}
