import { NOTHING, plainly, valueIn } from '../../attacks/abilities';
import { allRead, amountIn, NEVER, wholeIn } from '../../attacks/rolls';
import { squash } from '../../base/words';
import type { Ability, Datasheet, WeaponLine } from '../../engine/datasheet';
import type { Group } from '../../rules/attacks';
import { PLAIN_ATTACK, PLAIN_DEFENCE, type Attack, type Defence } from './numbers';

export const ABILITY_COLUMN = /^(keywords|abilities)$/i;

export function attackOf(line: WeaponLine): Attack | string[] {
  const [skill, ap] = [valueIn(line, /^[bw]s$/i), valueIn(line, /^ap$/i)];
  const torrent = /^(n\/a|-)$/i.test(skill);
  const read = allRead({
    A: amountIn(valueIn(line, /^a$/i)),
    Skill: torrent ? NEVER : wholeIn(skill),
    S: wholeIn(valueIn(line, /^s$/i)),
    AP: ap === '-' ? 0 : wholeIn(ap.replace(/^-/, '')),
    D: amountIn(valueIn(line, /^d$/i)),
  });
  if (Array.isArray(read)) return read;
  return {
    ...PLAIN_ATTACK,
    torrent,
    attacks: read.A,
    skill: read.Skill,
    strength: read.S,
    ap: read.AP,
    damage: read.D,
  };
}

export function defenceOf({ lines: [line] }: Datasheet): Defence | null {
  const save = valueIn(line, /^sv$/i);
  const read = allRead({
    toughness: wholeIn(valueIn(line, /^t$/i)),
    save: save === '-' ? NEVER : wholeIn(save),
  });
  return Array.isArray(read) ? null : { ...PLAIN_DEFENCE, ...read };
}

/** The eleventh edition has the invulnerable save as a stat. One with a star holds only as an ability says. */
export function implied({ lines: [line], abilities }: Datasheet): Ability[] {
  const value = line?.values.find(({ label }) => /^insv$/i.test(label))?.value.trim() ?? '';
  const limited =
    value.endsWith('*') || abilities.some(({ name, text }) => /^invul/i.test(name) && /against/i.test(text));
  return /^\d/.test(value) && !limited ? [{ name: 'Invulnerable Save', text: value }] : [];
}

/** A sentence that gives some models a save or Feel No Pain, and does nothing else. */
const GRANT = new RegExp(
  [
    String.raw`^(?:while [^,]+ leading [^,]+, )?(?<who>[^,()]+?) ha(?:s|ve) (?:an?|the) `,
    String.raw`(?<what>\d\+ invulnerable save|invulnerable save of \d\+|feel no pain \d\+ ability)`,
    String.raw`(?: against (?<limit>ranged|melee) attacks(?: only)?)?\.?$`,
  ].join(''),
);
const EVERY_MODEL = /^(?:this model|(?:(?:all )?models in )?(?:this|that|the bearer.s) units?)$/;

function granted(text: string, { name, count }: Group): string | null {
  const { who, what, limit } = GRANT.exec(text)?.groups ?? {};
  if (!who || !what) return null;
  const named = !/^(while|if|once|each)\b/.test(who) && squash(who).includes(squash(name.split(' [')[0]!));
  // Of several models alike, the datasheet does not say how many are bearers.
  if (!EVERY_MODEL.test(who) && !named && !(who === 'the bearer' && count === 1)) return null;
  const prefix = limit ? `${limit === 'melee' ? 'Melee' : 'Ranged'}: ` : '';
  return `${prefix}${what.startsWith('feel') ? 'Feel No Pain' : 'Invulnerable'} ${/\d\+/.exec(what)![0]}`;
}

export function innate(ability: Ability, group: Group): string | null {
  const [name, text] = [plainly(ability.name), plainly(ability.text).toLowerCase()];
  if (/^(stealth|feel no pain \d\+?)$/i.test(name)) return name;
  if (/^invul?nerable/i.test(name)) {
    // It may give one save against some attacks and another against the rest, among sentences that give none.
    const saves = text
      .split(/(?<=\.|^\d\+) /)
      .flatMap((sentence) =>
        /^\d\+{1,2}$/.test(sentence) ? `Invulnerable ${sentence[0]}+` : (granted(sentence, group) ?? []),
      );
    return text === '' ? name : saves.join(', ') || null;
  }
  const damagedAt = /^damaged:? (?:\d+ ?- ?)?(\d+)/i.exec(name)?.[1];
  if (!damagedAt) return granted(text, group);
  if ((group.sheet.wounds ?? 1) - group.hurt > Number(damagedAt)) return NOTHING;
  return /1 from the hit roll|-1 to hit/.test(text) && !/attacks characteristic/.test(text)
    ? '-1 to hit'
    : null;
}

export const GLOSSARY =
  /^(anti-?|blast|cleave|melta|rapid fire|sustained hits|lethal hits|devastating wounds|twin[- ]linked|ignores cover|indirect fire|precision|hazardous|psychic|pistol|close-quarters|assault|heavy|lance|torrent|extra attacks|one shot|feel no pain|leader|support|attached unit|lone operative|hover|(deadly demise|firing deck|scouts).*)$/i;
