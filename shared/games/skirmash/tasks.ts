import { askBot } from './bots/decide';
import { simulate } from './studies/simulation';

export const SKIRMASH_TASKS = { askBot, simulate };

declare module '../../base/pool' {
  interface Tasks {
    askBot: typeof askBot;
    simulate: typeof simulate;
  }
}
