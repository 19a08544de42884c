import type { Setup } from '#shared/engine/setup';
import { OBSTRUCTIONS } from '#shared/games/skirmash/table/previews';
import { baseOn, deployment, deploymentZone } from '#shared/games/skirmash/table/setting';
import type { Base } from '#shared/table/bases';
import { faultInDeploying, freePlaceNear } from '#shared/table/deployment';
import { groundOf } from '#shared/table/ground';
import { distance, roundedPoint, type Point } from '#shared/table/point';
import type { Board } from '#shared/table/terrain';
import type { Draft } from '../../../parts/table/editor/draft.svelte';
import { dataAt, grip, shifted, type Tool } from '../../../parts/table/gestures';
import type { Token } from '../../../parts/table/token';
import { tokensOf } from '../tokens';

/** The terrain, and the places that were given by hand. */
export type Arrangement = { board: Board; places: Record<string, Point> };

/** The places that still hold now that the terrain or the sides may have changed. */
export function legalPlaces(setup: Setup, { board, places }: Arrangement): Record<string, Point> {
  const ground = groundOf(board);
  const kept: Record<string, Point> = {};
  for (const { id, side, at } of tokensOf(setup, places)) {
    const others = Object.values(kept).map(baseOn);
    if (!faultInDeploying(ground, deploymentZone(board, side), baseOn(at), others)) kept[id] = at;
  }
  return kept;
}

export interface Deploying extends Tool {
  readonly tokens: Token[];
  readonly picked: Token | undefined;
  /** Where the picked figure is wanted, while it is dragged or after it was refused. */
  readonly wanted: { at: Point; refusal: string | null } | null;
  pick(id: string | undefined): void;
  nudge(by: Point): void;
  reset(): void;
}

/** A figure that is dropped no further than this from a legal place goes there. */
const FORGIVEN = 0.75;

export function deploying(draft: Draft<Arrangement>, setup: () => Setup): Deploying {
  const { board } = $derived(draft.value);
  const ground = $derived(groundOf(board));
  const places = $derived(deployment(setup().sides, ground, legalPlaces(setup(), draft.value)));
  const tokens = $derived(tokensOf(setup(), places));
  let pickedId = $state<string>();
  const picked = $derived(tokens.find(({ id }) => id === pickedId));
  let wanted = $derived<Deploying['wanted']>((void places, void pickedId, null));

  const othersOf = (token: Token): Base[] =>
    tokens.filter(({ id }) => id !== token.id).map(({ at }) => baseOn(at));

  function want(token: Token, place: Point): void {
    const at = roundedPoint(place);
    const fault = faultInDeploying(ground, deploymentZone(board, token.side), baseOn(at), othersOf(token));
    wanted = { at, refusal: fault && OBSTRUCTIONS[fault] };
  }

  function put(token: Token, place: Point, merge?: string): void {
    const at = freePlaceNear(ground, deploymentZone(board, token.side), baseOn(place), othersOf(token));
    if (distance(at, place) > FORGIVEN || distance(at, token.at) < 0.01) want(token, place);
    else draft.change(`Deploy ${token.name}`, { board, places: { ...places, [token.id]: at } }, merge);
  }

  return {
    get tokens() {
      return tokens;
    },
    get picked() {
      return picked;
    },
    get wanted() {
      return wanted;
    },
    pick: (id) => (pickedId = id),
    // From where it was refused, so that the keys can take a figure past its neighbour.
    nudge(by) {
      if (!picked) return;
      const { x, y } = shifted(wanted?.at ?? picked.at, by);
      const at = { x: Math.min(Math.max(x, 0), board.width), y: Math.min(Math.max(y, 0), board.depth) };
      put(picked, at, `deploy ${picked.id}`);
    },
    reset: () => draft.change('Deploy automatically', { board, places: {} }),
    press(at, target) {
      const id = dataAt(target, 'figure');
      if (id === undefined) return { end: (place, dragged) => picked && !dragged && put(picked, place) };
      pickedId = id;
      const token = picked!;
      const centreFor = grip(token.at, at);
      return {
        move: (to) => want(token, centreFor(to)),
        end: (to, dragged) => dragged && put(token, centreFor(to)),
        cancel: () => (wanted = null),
      };
    },
  };
}
