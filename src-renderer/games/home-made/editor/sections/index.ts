import type { Component } from 'svelte';
import type { Section } from '#shared/games/home-made/faults';
import About from './About.svelte';
import Army from './Army.svelte';
import Attacks from './Attacks.svelte';
import Specials from './Specials.svelte';
import Stats from './Stats.svelte';
import Tokens from './Tokens.svelte';
import Turn from './Turn.svelte';
import Victory from './Victory.svelte';

interface Page {
  id: Section | 'about';
  title: string;
  lead: string;
  /** The attack in hand is the one whose odds are shown. */
  Form: Component<{ attackId: string | undefined; onattack: (id: string) => void }> | Component;
}

/** In the order in which a game is most easily written. */
export const SECTIONS: Page[] = [
  {
    id: 'about',
    title: 'The game',
    lead: 'Everything is saved as you type, and can be played at any stage.',
    Form: About,
  },
  {
    id: 'stats',
    title: 'Stat line',
    lead: 'The numbers that every figure has, in the order of its card.',
    Form: Stats,
  },
  { id: 'turn', title: 'The turn', lead: 'How a round goes, and who acts when.', Form: Turn },
  {
    id: 'attacks',
    title: 'Attacks',
    lead: 'A chain of rolls, in which the successes of each go on to the next.',
    Form: Attacks,
  },
  {
    id: 'specials',
    title: 'Rules and equipment',
    lead: 'What a figure can be given, what that costs, and what it does to the dice.',
    Form: Specials,
  },
  { id: 'tokens', title: 'Counters and markers', lead: 'What the tracker remembers for you.', Form: Tokens },
  {
    id: 'army',
    title: 'Points and limits',
    lead: 'What a figure costs, and what makes an army legal.',
    Form: Army,
  },
  { id: 'victory', title: 'Winning', lead: 'How a game ends.', Form: Victory },
];
