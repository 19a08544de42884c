import { percent } from '../../base/percent';
import type { DicePrompt, Note, Prompt } from '../../engine/prompts';
import { namesOf, opponentOf, type Side } from '../../rules/one-on-one';
import type { Sentence, Words } from '../../rules/rule-set';
import {
  AFTER_EFFECTS,
  counterNumber,
  damageNumber,
  damageOfSix,
  hitNumber,
  POISON_BITES_ON,
  SEVEN_CONFIRMED_ON,
  type DamageRow,
} from './attack';
import { CLASSES } from './classes';
import { duelOf, has, type Combatant, type DuelSetup } from './combatant';
import { initiativeOf, type Initiative } from './initiative';
import { allowanceOf, type Move } from './movement';
import { activeSide, type DuelState } from './state';
import type { DuelPrompt } from './turn';

type Named = Combatant & { name: string };

const ROW_NAMES: Record<DamageRow, string> = {
  nothing: 'No damage',
  wound: '1 damage',
  brutal: '2 damage',
  seven: 'Throw again',
  counter: 'Countered',
  trade: '1 damage, and countered',
};

export function duelWords(setup: DuelSetup): Words {
  const { combatants } = duelOf(setup);
  const names = namesOf(setup);
  const named = (side: Side): Named => ({ ...combatants[side], name: names[side] });
  const pair = (side: Side): [Named, Named] => [named(side), named(opponentOf(side))];
  return {
    prompt: (prompt) => promptWords(prompt, ...pair((prompt.side ?? 0) as Side)),
    option: (_, { id, about }) => {
      const chance = typeof about?.win === 'number' ? ` (wins ${percent(about.win, 1)})` : '';
      return `Go ${id}${chance}`;
    },
    term: (_, row) => ROW_NAMES[row as DamageRow],
    note: (note) => noteWords(note, ...pair((note.about.side ?? note.about.winner ?? 0) as Side)),
  };
}

export function turnTitle(state: DuelState, setup: DuelSetup): string {
  const initiative = initiativeOf(duelOf(setup));
  const side =
    activeSide(state) ?? (initiative.by === 'swift' || initiative.by === 'speed' ? initiative.side : null);
  const turn = `Turn ${state.turns + 1}`;
  return side === null ? turn : `${turn}: ${namesOf(setup)[side]}`;
}

function promptWords(prompt: Prompt, self: Named, other: Named): Sentence {
  const { count } = prompt as DicePrompt;
  const throws = `${self.name} throws ${count} ${count === 1 ? 'die' : 'dice'}`;
  const id = prompt.id as DuelPrompt;
  switch (id) {
    case 'coin':
      return {
        rule: 'coin',
        text: `Equal Speed, so a die decides: ${self.name} starts on 4+, or else ${other.name}`,
      };
    case 'who-starts':
      return { rule: 'swift-starts', text: `${self.name} is Swift, and chooses to go first or second` };
    case 'poisoned':
      return { rule: 'turn-poison', text: `${throws} for its poison: ${POISON_BITES_ON}+ loses 1 Health` };
    case 'hit': {
      const rushdown = prompt.about.rushdown
        ? ` (Attack ${self.attack}, Rushdown +${prompt.about.rushdown})`
        : '';
      return { rule: 'turn-hit', text: `${throws}${rushdown} to hit: ${hitWorking(self, other)}` };
    }
    case 'damage':
      return { rule: 'turn-damage', text: `${throws} to damage: ${damageWorking(self, other)}` };
    case 'seven':
      return {
        rule: 'seven',
        text: `${throws} again for a 7: ${SEVEN_CONFIRMED_ON}+ deals ${damageOfSix(self)}`,
      };
    case 'vampiric':
      return { rule: id, text: `${throws} for Vampiric: each 6 restores 1 Health` };
    case 'knockback':
      return {
        rule: id,
        text: `${throws} for Knockback: each ${AFTER_EFFECTS[id]}+ drives ${other.name} back`,
      };
    case 'poison':
      return { rule: id, text: `${throws} for Poison: a 6 poisons ${other.name}` };
    case 'stun':
      return { rule: id, text: `${throws} for Stun: a 6 stuns ${other.name}` };
  }
}

/** The parts that apply, joined. */
function listed(separator: string, ...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(separator);
}

function hitWorking(self: Named, other: Named): string {
  const needed = hitNumber(self, other);
  const base = `${CLASSES[self.class].name} ${self.hitsOn}+`;
  const why = listed(', ', base, has(self, 'skilled') && 'Skilled +1', has(other, 'dodger') && 'Dodger −1');
  if (needed > 6) return `no roll can (${why})`;
  return listed('; ', `${needed}+ (${why})`, has(self, 'explosive') && 'a 6 gives 3 damage dice (Explosive)');
}

function damageWorking(self: Named, other: Named): string {
  const needed = damageNumber(self, other);
  const countered = counterNumber(self, other);
  const base = `Defence ${other.defence}`;
  const why = listed(', ', base, has(self, 'strong') && 'Strong +1', has(other, 'tough') && 'Tough −1');
  let roll = `${Math.max(needed, 1)}+`;
  if (needed === 7) roll = `a 6, then ${SEVEN_CONFIRMED_ON}+`;
  if (needed > 7) roll = 'no roll can';
  return listed(
    '; ',
    `${roll} (${why})`,
    needed <= 7 && has(self, 'brutal') && 'a 6 deals 2 (Brutal)',
    countered > 0 && `${countered === 1 ? 'a 1' : 'a 1 or 2'} costs it 1 Health (Counter)`,
  );
}

function noteWords(note: Note, self: Named, other: Named): Sentence {
  const { by, dealt, countered, regained, health, from, to, winner } = note.about;
  switch (note.id) {
    case 'starts':
      return startWords(by as Initiative['by'], self, other);
    case 'poison-bites':
      return { rule: 'turn-poison', text: `${self.name} loses 1 Health to poison, leaving ${health}` };
    case 'turn-missed':
      return { rule: 'turn-stun', text: `${self.name} is stunned, and misses this turn` };
    case 'moved':
      return moveWords(note, self, other);
    case 'missed':
      return { rule: 'turn-hit', text: `${self.name} scores no hits` };
    case 'dealt':
      if (dealt === 0) return { rule: 'turn-damage', text: `${other.name} is unhurt` };
      return { rule: 'turn-losses', text: `${other.name} loses ${dealt} Health, leaving ${health}` };
    case 'countered':
      return {
        rule: 'counter',
        text: `${self.name} loses ${countered} Health to Counter, leaving ${health}`,
      };
    case 'regained':
      if (regained === 0) return { rule: 'vampiric', text: `${self.name} has no lost Health to restore` };
      return { rule: 'vampiric', text: `${self.name} restores ${regained} Health, making ${health}` };
    case 'knocked-back':
      if (from === to) return { rule: 'knockback', text: `${other.name} is already at the end of the strip` };
      return { rule: 'knockback', text: `${other.name} is driven back from square ${from} to ${to}` };
    case 'poisons':
      return { rule: 'poison', text: `${other.name} is poisoned` };
    case 'stuns':
      return { rule: 'stun', text: `${other.name} is stunned` };
    case 'knock-out':
      if (winner === null)
        return { rule: 'losses-together', text: 'Both are knocked out, and the fight is drawn' };
      return { rule: 'turn-losses', text: `${other.name} is knocked out, and ${self.name} wins` };
    case 'stalemate':
      return { rule: 'stalemate', text: 'Neither can ever hurt the other from here, so the fight is drawn' };
    default:
      throw new Error(`The duel has no words for the note "${note.id}".`);
  }
}

function startWords(by: Initiative['by'], self: Named, other: Named): Sentence {
  switch (by) {
    case 'swift':
      return { rule: 'swift-starts', text: `${self.name} starts, being Swift` };
    case 'choosing':
      return { rule: 'swift-starts', text: `${self.name} starts` };
    case 'speed':
      return {
        rule: 'who-starts',
        text: `${self.name} starts, with Speed ${self.speed} against ${other.speed}`,
      };
    case 'coin':
      return { rule: 'who-starts', text: `${self.name} wins the toss, and starts` };
  }
}

function moveWords({ about }: Note, self: Named, other: Named): Sentence {
  const { from, to, distance, inRange } = about;
  const kind = about.kind as Move['kind'];
  if (kind === 'swap') {
    return { rule: 'cornered', text: `${self.name} is cornered, and changes places with ${other.name}` };
  }
  const verb = { advance: 'advances', charge: 'charges', retreat: 'backs away', stand: 'stays' }[kind];
  const where = kind === 'stand' ? `on square ${to}` : `from square ${from} to ${to}`;
  const allowance = `move ${allowanceOf(self)}${has(self, 'swift') ? ' with Swift' : ''}`;
  const why = listed(', ', kind !== 'stand' && allowance, `range ${self.range}`, `distance ${distance}`);
  const text = `${self.name} ${verb} ${where} (${why})${inRange ? '' : ', and is out of range'}`;
  return { rule: kind === 'charge' ? 'rushdown' : 'turn-move', text };
}
