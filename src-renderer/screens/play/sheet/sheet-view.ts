import type { JsonObject } from '#shared/base/json';
import type { Setup } from '#shared/engine/setup';
import type { Mission, Seat } from '#shared/engine/sheet/mission';
import { sheetIn, type Column } from '#shared/engine/sheet/sheet';
import { leadIn, reckon, type Reckoning } from '#shared/engine/sheet/totals';
import { roundIn } from '#shared/tracker/sheet-play';

/** All that is shown of one side's part of the sheet. */
export interface SideSheet {
  side: number;
  name: string;
  colour: string;
  /** Its army and faction. */
  plays: string;
  mission: Mission;
  round: number;
  column: Column;
  reckoning: Reckoning;
  /** How far it is ahead of all the others, or 0. */
  ahead: number;
}

function playedWith({ name, army, faction }: Seat & { name: string }): string {
  return [...new Set([faction, army])].filter((each) => each && each !== name).join(' · ');
}

export function sideSheets(state: JsonObject, setup: Setup): SideSheet[] {
  const { mission, seats } = setup.sheet!;
  const columns = sheetIn(state, setup);
  const reckonings = columns.map((column) => reckon(mission, column));
  const lead = leadIn(reckonings.map(({ total }) => total));
  return setup.sides.map(({ name, colour }, side) => ({
    side,
    name,
    colour,
    plays: playedWith({ ...seats[side], name }),
    mission,
    round: roundIn(state),
    column: columns[side]!,
    reckoning: reckonings[side]!,
    ahead: lead?.side === side ? lead.by : 0,
  }));
}
