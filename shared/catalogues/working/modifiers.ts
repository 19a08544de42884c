import type { Entry } from '../entries/entry';
import { UNKNOWN_STAGE, type Modifier } from '../entries/modifier';
import { changedText, type Applied } from './changes';
import { timesApplied } from './conditions';
import { groupUnder, matches, remembered, type Node, type Sent } from './node';
import { joinedTo, scopeOf } from './scopes';

export type Carried = Pick<Sent, 'modifier' | 'carrier'>;

const NONE: readonly never[] = [];

/** The modifiers that a node sends to others, each with a node that it starts from. */
export function sentBy(carrier: Node): Sent[] {
  return carrier.option.entry.sends.flatMap((modifier) => {
    const { self, group, associations } = modifier.reach!;
    const scope = scopeOf(carrier, modifier.scope ?? 'self');
    if (!scope) return [];
    // A group is not a level, so what it sends to itself goes to the selection that holds it.
    const origin = scope.kind === 'group' ? scope.parent! : scope;
    const others = new Set([
      ...(group ? joinedTo(origin).slice(1) : []),
      ...(associations
        ? (origin.associations ?? []).filter(({ from }) => from === origin).map(({ to }) => to)
        : []),
    ]);
    return [
      ...(self || group || !associations ? [{ modifier, carrier, origin, self: self || group }] : []),
      ...[...others].map((other) => ({ modifier, carrier, origin: other, self: true })),
    ];
  });
}

function suits({ reach }: Modifier, node: Node, info?: Entry): boolean {
  const { ids, info: wanted } = reach!;
  if (!info ? wanted !== '' : !infoNames(info).includes(wanted)) return false;
  if (ids.length === 0) return node.kind !== 'group' && node.kind !== 'category';
  return ids.some((id) => matches(node, id) || id === info?.id);
}

function infoNames({ kind, part }: Entry): string[] {
  if (kind === 'profile') return ['profiles', `profiles.${part.typeName?.toLowerCase()}`];
  return kind === 'rule' ? ['rules'] : [];
}

function incoming(node: Node, field: string, info?: Entry): Carried[] {
  const found: Carried[] = [];
  let [entries, forces] = [0, 0];
  for (let above: Node | undefined = node; above; above = above.parent) {
    for (const sent of above.received?.get(field) ?? NONE) {
      const reach = sent.modifier.reach!;
      const arrives =
        above === node
          ? sent.self
          : (entries === 0 || reach.entries) &&
            (forces === 0 || reach.forces) &&
            (reach.recursive || (entries <= 1 && forces <= 1));
      if (arrives && suits(sent.modifier, node, info)) found.push(sent);
    }
    if (above.kind !== 'force') entries++;
    // The list holds no selections but those of its forces.
    else if (above === node || above.parent!.kind === 'force') forces++;
  }
  return found;
}

/** All that may change one field of a node, or of one of its profiles or rules. */
export function pooled(node: Node, field: string, info?: Entry): readonly Carried[] {
  const { modifiers, sends } = info ?? node.option.entry;
  const own = modifiers.get(field);
  const unsent = !info && !node.sent && sends.length > 0;
  if (!own && !unsent && !node.tree.sentFields.has(field)) return NONE;
  const found: Carried[] = own?.map((modifier) => ({ modifier, carrier: node })) ?? [];
  // What is not yet chosen sends nothing, but is shown as it would be if it were.
  if (unsent && sends.some((modifier) => modifier.field === field))
    for (const sent of sentBy(node))
      if (sent.modifier.field === field && sent.origin === node && sent.self && suits(sent.modifier, node))
        found.push(sent);
  return node.tree.sentFields.has(field) ? found.concat(incoming(node, field, info)) : found;
}

/** Those that apply now, in the order in which they do. */
export function applying(node: Node, field: string, info?: Entry): readonly Applied[] {
  const pool = pooled(node, field, info);
  if (pool.length === 0) return NONE;
  const applied: Applied[] = [];
  for (const { modifier, carrier } of pool) {
    const times = modifier.stage === UNKNOWN_STAGE ? 0 : timesApplied(modifier, carrier);
    if (times > 0) applied.push({ modifier, times });
  }
  return applied.sort((a, b) => a.modifier.stage - b.modifier.stage);
}

export function textAt(node: Node, field: string, start = '', info?: Entry): string {
  return changedText(start, applying(node, field, info));
}

export function nameOf(node: Node, info?: Entry): string {
  const name = textAt(node, 'name', (info ?? node.option.entry).name, info).trim();
  const annotation = textAt(node, 'annotation', '', info).trim();
  return annotation ? `${name} (${annotation})` : name;
}

export function hides(node: Node, info?: Entry): boolean {
  const last = applying(node, 'hidden', info).findLast(({ modifier }) => modifier.type === 'set');
  return last ? last.modifier.value === 'true' : (info ?? node.option.entry).part.hidden === true;
}

/** By its own rules, or by those of a group that it is in. */
export function isHidden(node: Node): boolean {
  const { group } = node.option;
  if (group && isHidden(groupUnder(node.parent!, group))) return true;
  return node.kind === 'group' ? remembered(node, 'hidden', () => hides(node)) : hides(node);
}
