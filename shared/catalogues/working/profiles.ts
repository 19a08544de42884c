import { entryOf, inside, type Entry } from '../entries/entry';
import { lookUp } from '../entries/game-data';
import type { Info, Printed } from '../evaluation';
import { applying, hides, nameOf, textAt } from './modifiers';
import type { Node } from './node';

export function printedIn(node: Node, info?: Entry): Printed {
  const { part, layers } = info ?? node.option.entry;
  // Where a thing is printed is its target's business, unless only the link says.
  const publicationId = layers[0]?.part.publicationId ?? part.publicationId;
  const found = publicationId && layers.map(({ source }) => lookUp(source, publicationId)).find(Boolean);
  return {
    page: textAt(node, 'page', layers[0]?.part.page ?? part.page, info),
    publication: publicationId ? { id: publicationId, name: found ? found.part.name : '' } : undefined,
  };
}

function addedByModifiers(node: Node): Entry[] {
  return applying(node, 'add-info').flatMap(({ modifier }) => {
    const found = lookUp(node.faction.source, modifier.value ?? '');
    return (found && entryOf(found.part, found.source)) ?? [];
  });
}

/** A node's profiles and rules as modifiers leave them, without those that are hidden. */
export function infoOf(node: Node): Info {
  const { profiles, rules }: Info = { profiles: [], rules: [] };
  const seen = new Set<Entry>();
  function visit(info: Entry): void {
    if (seen.has(info) || hides(node, info)) return;
    seen.add(info);
    if (info.kind === 'infoGroup') return inside(info, 'info').forEach(visit);
    const { description, typeId = '', typeName = '', characteristics = [] } = info.part;
    const common = {
      id: [...info.linkIds, info.id].join('::'),
      name: nameOf(node, info),
      ...printedIn(node, info),
    };
    if (info.kind === 'rule') rules.push({ ...common, text: textAt(node, 'description', description, info) });
    if (info.kind !== 'profile') return;
    const values = characteristics.map(([id, label, value]) => ({
      id,
      label,
      value: textAt(node, id, value, info),
    }));
    profiles.push({ ...common, kindId: typeId, kind: typeName, values });
  }
  inside(node.option.entry, 'info').forEach(visit);
  addedByModifiers(node).forEach(visit);
  if (node.kind === 'force') node.faction.info.forEach(visit);
  for (const id of node.kind === 'entry' ? node.categories : []) {
    const category = node.faction.categories.get(id);
    if (category) inside(category, 'info').forEach(visit);
  }
  return { profiles, rules };
}
